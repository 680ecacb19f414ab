import Ink
import QPDFKit

extension FormField {
  /// In points: how much of a comb may lie beside the page.
  private static let combMargin: Double = 2

  /// Nil for a widget that holds no value, such as a push button.
  init?(_ widget: WidgetAnnotation, form: PDFObject, scripts: FieldScripts) {
    let flags = widget.flags
    let kinds: [String?: Kind] = [
      "Tx": .text, "Btn": flags.contains(.radio) ? .radio : .checkbox, "Ch": .choice,
      "Sig": .signature,
    ]
    guard let kind = kinds[widget.type], !widget.isPushButton, !widget.name.isEmpty
    else { return nil }
    self.init(name: widget.name, kind: kind, page: widget.pageIndex, box: widget.displayedBox)
    self.scripts = scripts
    label = widget.field["TU"].text.flatMap { $0.isEmpty ? nil : $0 }
    // A password must never be stored in the file, and a file's name means nothing without a script.
    isReadOnly = !flags.isDisjoint(
      with: kind == .text ? [.readOnly, .password, .fileSelect] : .readOnly)
    style = FieldStyle(of: widget, form: form)
    switch kind {
    case .text: readText(of: widget)
    case .choice: readChoices(of: widget)
    case .checkbox, .radio: break
    case .signature: value = widget.inherited("V")["ByteRange"].isArray ? "signed" : ""
    }
    // A value has to fit in the part that is on the page, and a comb that loses a cell is none.
    let visible = box.intersection(widget.page.displayedSize)
    let lost = max(box.width - visible.width, box.height - visible.height)
    guard !visible.isEmpty, !isComb || lost > Self.combMargin else { return }
    box = visible
    isComb = false
  }

  /// What a push button shows.
  init(captionOf button: WidgetAnnotation, form: PDFObject) {
    self.init(name: button.name, kind: .text, page: button.pageIndex, box: button.displayedBox)
    value = button.object["MK"]["CA"].text ?? ""
    style = FieldStyle(of: button, form: form)
    style.alignment = .center
  }

  private mutating func readText(of widget: WidgetAnnotation) {
    let flags = widget.flags
    value =
      flags.contains(.password) ? "" : widget.inherited("V").valueText?.withPlainLineEnds ?? ""
    maxLength = widget.inherited("MaxLen").integer.flatMap { $0 > 0 ? $0 : nil }
    isMultiline = flags.contains(.multiline)
    isComb = flags.contains(.comb) && maxLength != nil && !isMultiline
  }

  private mutating func readChoices(of widget: WidgetAnnotation) {
    let options = FieldOption.list(
      widget.inherited("Opt").elements.map { option in
        let texts = (option.isArray ? option.elements : [option]).map { $0.valueText ?? "" }
        return (texts.last ?? "", texts.first ?? "")
      })
    self.options = options
    takesAnyText = widget.flags.isSuperset(of: [.combo, .edit])
    takesSeveral = widget.flags.contains(.multiSelect) && !widget.flags.contains(.combo)
    // `/I` tells apart rows that store the same. Where it disagrees with `/V`, that counts.
    let stored = widget.inherited("V")
    let listed = widget.inherited("I").elements.compactMap(\.integer).filter(
      options.indices.contains)
    var rows = stored.isNull ? listed : []
    var others: [String] = []
    for text in (stored.isArray ? stored.elements : [stored]).compactMap(\.valueText) {
      let isChosen: (Int) -> Bool = { options[$0].stored == text && !rows.contains($0) }
      // The row that stands for no choice may store nothing.
      if let row = listed.first(where: isChosen)
        ?? (text.isEmpty ? nil : options.indices.first(where: isChosen))
      {
        rows.append(row)
      } else if !text.isEmpty {
        others.append(text)
      }
    }
    value = (rows.sorted().map { options[$0].title } + others).joined(separator: "\n")
  }
}

extension PDFObject {
  /// Text as programs store it: in a string or a stream as the standard says, or in a name.
  fileprivate var valueText: String? {
    textOrStream ?? rawName?.text(in: file) ?? number?.decimal(places: 6)
  }
}

extension String {
  /// With a line feed for each kind of line end.
  var withPlainLineEnds: String { String(map { $0.isNewline ? "\n" : $0 }) }
}
