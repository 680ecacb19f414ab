import Accessible
import CATK

@MainActor func fillTextMethods(_ table: UnsafeMutableRawPointer?) {
  table?.edit(as: AtkTextIface.self) { methods in
    methods.get_character_count = { Int32(Subject($0)?.text.scalars.count ?? 0) }
    methods.get_caret_offset = { Int32(Subject($0)?.text.caret ?? 0) }
    methods.get_n_selections = { Subject($0)?.text.selection.isEmpty == false ? 1 : 0 }
    methods.get_character_at_offset = { object, offset in
      offset < 0 ? 0 : Subject(object)?.text.scalars.dropFirst(Int(offset)).first?.value ?? 0
    }
    methods.get_text = { object, start, end in
      guard let subject = Subject(object) else { return nil }
      return subject.excerpt(subject.range(max(start, 0), end))
    }
    methods.get_selection = { object, _, start, end in
      guard let subject = Subject(object) else { return nil }
      return subject.excerpt(subject.text.selection, start, end)
    }
    methods.get_string_at_offset = { object, offset, granularity, start, end in
      guard let subject = Subject(object) else { return nil }
      let unit = AccessibleText.Unit(granularity, lastForWords: ATK_TEXT_GRANULARITY_WORD)
      return subject.excerpt(subject.text.range(of: unit, at: Int(offset)), start, end)
    }
    methods.get_text_at_offset = { object, offset, boundary, start, end in
      guard let subject = Subject(object) else { return nil }
      let unit = AccessibleText.Unit(boundary, lastForWords: ATK_TEXT_BOUNDARY_WORD_END)
      return subject.excerpt(subject.text.range(of: unit, at: Int(offset)), start, end)
    }
    // Orca reads text a run at a time, so there has to be one.
    methods.get_run_attributes = { object, _, start, end in
      start?.pointee = 0
      end?.pointee = Int32(Subject(object)?.text.scalars.count ?? 0)
      return nil
    }
    // Only the caret has a place of its own. Any other letter is somewhere in the field.
    methods.get_character_extents = { object, offset, x, y, width, height, origin in
      guard let subject = Subject(object) else { return }
      let caret = offset == subject.text.caret ? subject.text.caretFrame : nil
      subject.report(caret ?? subject.node.frame, from: origin, to: x, y, width, height)
    }
    methods.set_caret_offset = { object, offset in Subject(object)?.select(offset, offset) ?? 0 }
    methods.add_selection = { object, start, end in Subject(object)?.select(start, end) ?? 0 }
    methods.set_selection = { object, _, start, end in Subject(object)?.select(start, end) ?? 0 }
    methods.remove_selection = { object, _ in
      guard let subject = Subject(object) else { return 0 }
      return subject.ask(.select(subject.text.caret..<subject.text.caret))
    }
  }
}

@MainActor func fillEditingMethods(_ table: UnsafeMutableRawPointer?) {
  table?.edit(as: AtkEditableTextIface.self) { methods in
    methods.set_text_contents = { object, text in
      guard let subject = Subject(object), let text else { return }
      subject.ask(.replace(subject.range(0, -1), with: String(cString: text)))
    }
    methods.insert_text = { object, text, length, position in
      guard let subject = Subject(object), let text, let position else { return }
      let bytes = String(cString: text).utf8.prefix(length < 0 ? .max : Int(length))
      let inserted = String(decoding: bytes, as: UTF8.self)
      let place = subject.range(position.pointee, position.pointee)
      subject.ask(.replace(place, with: inserted))
      position.pointee = Int32(clamping: place.lowerBound + inserted.unicodeScalars.count)
    }
    methods.delete_text = { object, start, end in
      if let subject = Subject(object) {
        subject.ask(.replace(subject.range(start, end), with: ""))
      }
    }
    methods.copy_text = { object, start, end in
      if let subject = Subject(object) { subject.ask(.copy(subject.range(start, end))) }
    }
    methods.cut_text = { object, start, end in
      if let subject = Subject(object) { subject.ask(.cut(subject.range(start, end))) }
    }
    methods.paste_text = { object, offset in
      guard let subject = Subject(object) else { return }
      subject.ask(.paste(at: subject.range(offset, offset).lowerBound))
    }
  }
}

extension Subject {
  fileprivate func range(_ start: Int32, _ end: Int32) -> Range<Int> {
    text.range(from: Int(start), to: Int(end))
  }

  fileprivate func select(_ start: Int32, _ end: Int32) -> Int32 { ask(.select(range(start, end))) }

  /// A copy for ATK to free, and its offsets.
  fileprivate func excerpt(
    _ range: Range<Int>, _ start: UnsafeMutablePointer<Int32>? = nil,
    _ end: UnsafeMutablePointer<Int32>? = nil
  ) -> UnsafeMutablePointer<CChar>? {
    start?.pointee = Int32(range.lowerBound)
    end?.pointee = Int32(range.upperBound)
    return g_strdup(text[range])
  }
}

extension AccessibleText.Unit {
  /// Both of ATK's lists of units go from a character through words to longer ones.
  fileprivate init<Kind: RawRepresentable<UInt32>>(_ kind: Kind, lastForWords: Kind) {
    self = kind.rawValue == 0 ? .character : kind.rawValue <= lastForWords.rawValue ? .word : .line
  }
}
