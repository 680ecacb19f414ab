import Ink
import QPDFKit

extension FormField {
  /// Nil for a widget that holds no value, such as a push button.
  init?(_ widget: WidgetAnnotation, form: PDFObject) {
    let flags = widget.flags
    let kinds: [String?: Kind] = [
      "Tx": .text, "Btn": flags.contains(.radio) ? .radio : .checkbox, "Ch": .choice,
      "Sig": .signature,
    ]
    guard let kind = kinds[widget.type], !flags.contains(.pushButton), !widget.name.isEmpty
    else { return nil }
    let box = widget.area.map(widget.page.fromDisplay.inverse.apply) ?? Rect(width: 0, height: 0)
    self.init(name: widget.name, kind: kind, page: widget.pageIndex, box: box)
    label = widget.field["TU"].text.flatMap { $0.isEmpty ? nil : $0 }
    // A password must never be stored in the file, and a file's name means nothing without a script.
    isReadOnly = !flags.isDisjoint(with: [.readOnly, .password, .fileSelect])
    style = FieldStyle(of: widget, form: form)
    switch kind {
    case .text: readText(of: widget)
    case .choice: readChoices(of: widget)
    case .checkbox, .radio: ownChoice = Self.choice(of: widget)
    case .signature: value = widget.inherited("V")["ByteRange"].isArray ? "signed" : ""
    }
  }

  private mutating func readText(of widget: WidgetAnnotation) {
    let flags = widget.flags
    value =
      flags.contains(.password) ? "" : widget.inherited("V").textOrStream?.withPlainLineEnds ?? ""
    maxLength = widget.inherited("MaxLen").integer.flatMap { $0 > 0 ? $0 : nil }
    isMultiline = flags.contains(.multiline)
    isComb = flags.contains(.comb) && maxLength != nil && !isMultiline
    scrolls = !flags.contains(.doNotScroll)
    dateFormat = widget.scripts.lazy.compactMap(DateFormat.pattern(inScript:)).first
  }

  private mutating func readChoices(of widget: WidgetAnnotation) {
    for option in widget.inherited("Opt").elements {
      let texts = (option.isArray ? option.elements : [option]).map { $0.text ?? "" }
      storedChoices.append(texts.first ?? "")
      choices.append(texts.last ?? "")
    }
    takesAnyText = widget.flags.isSuperset(of: [.combo, .edit])
    takesSeveral = widget.flags.contains(.multiSelect) && !widget.flags.contains(.combo)
    let stored = widget.inherited("V")
    value = (stored.isArray ? stored.elements : [stored]).compactMap(\.text)
      .map { text in storedChoices.firstIndex(of: text).map { choices[$0] } ?? text }
      .joined(separator: "\n")
  }

  /// A state is a name, so `/Opt` may give each button a text in any script (12.7.4.2.3).
  private static func choice(of widget: WidgetAnnotation) -> String {
    let siblings = widget.field["Kids"].elements.map(\.reference)
    let position = siblings.firstIndex(of: widget.object.reference) ?? 0
    let text = widget.inherited("Opt").elements.dropFirst(position).first?.text
    return text ?? widget.onState?.name
      ?? (widget.flags.contains(.radio) ? "\(position + 1)" : "Yes")
  }
}

extension String {
  /// With a line feed for each kind of line end.
  var withPlainLineEnds: String { String(map { $0.isNewline ? "\n" : $0 }) }
}
