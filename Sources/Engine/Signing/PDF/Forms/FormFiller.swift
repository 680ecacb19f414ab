import Ink
import QPDFKit

/// Writes values into a form, each with its appearance.
struct FormFiller {
  private let form: AcroForm
  private let changes: PDFChanges
  private let appearance: FieldAppearance

  init(_ form: AcroForm, changes: PDFChanges, forms: InkForms) {
    self.form = form
    self.changes = changes
    appearance = FieldAppearance(changes: changes, forms: forms)
  }

  /// Sets `values`, which their fields have accepted, and settles the look of every other field.
  ///
  /// A form may leave its looks to the viewer, which would then replace these with its own: in a
  /// font that lacks the script, or over the ink. So that request is met here, and withdrawn.
  func fill(_ values: [String: String]) {
    let wantsLooks = form.dictionary["NeedAppearances"].isTrue
    let groups = Dictionary(grouping: form.entries) { $0.field.name }
    for entry in form.entries {
      if let value = values[entry.field.name] {
        store(value, in: entry, among: groups[entry.field.name] ?? [])
        show(value, in: entry)
      } else if needsLook(entry, isRequested: wantsLooks) {
        show(entry.field.value, in: entry)
      }
    }
    if wantsLooks { alteredForm.set("NeedAppearances", to: nil) }
    // A viewer that knows XFA would show its own, empty, copy of the values.
    if !values.isEmpty, !form.dictionary["XFA"].isNull { alteredForm.set("XFA", to: nil) }
  }

  private var alteredForm: PDFObject {
    changes.dictionary(in: changes.file.catalog, at: "AcroForm")
  }

  private func needsLook(_ entry: AcroForm.Entry, isRequested: Bool) -> Bool {
    let widget = entry.widget
    let isMissing = widget.object["AP"]["N"].isNull
    let isDecorated = !widget.color("BG").isEmpty || !widget.color("BC").isEmpty
    switch entry.field.kind {
    case .text, .choice:
      let showsAnything = isDecorated || entry.field.style.isList || !entry.field.value.isEmpty
      return (isMissing || isRequested) && showsAnything
    case .checkbox, .radio: return widget.isOn ? isMissing || isRequested : isMissing && isDecorated
    case .signature: return isMissing && !widget.color("BG").isEmpty && entry.field.value.isEmpty
    }
  }

  private func store(_ value: String, in entry: AcroForm.Entry, among group: [AcroForm.Entry]) {
    let field = entry.field
    let owner = altered(entry.widget.field, of: entry.widget)
    let stored: PDFValue
    switch field.kind {
    case .text:
      stored = .text(value.replacing("\n", with: "\r"))
      // Rich text would be shown instead.
      owner.set("RV", to: nil)
    case .choice:
      let chosen = value.split(separator: "\n").map(String.init)
      let rows = field.choices.indices.filter { chosen.contains(field.choices[$0]) }
        .prefix(field.takesSeveral ? .max : 1)
      let texts = rows.map { PDFValue.text(field.storedChoices[$0]) }
      stored = texts.count > 1 ? .array(texts) : texts.first ?? .text(value)
      owner.set(
        "I", to: field.style.isList && !rows.isEmpty ? .array(rows.map(PDFValue.integer)) : nil)
    case .checkbox, .radio:
      stored = group.first { $0.isOn(for: value) }?.onState ?? .name(WidgetAnnotation.offState)
    case .signature: return
    }
    owner.set("V", to: stored)
    if !entry.widget.object["V"].isNull {
      altered(entry.widget.object, of: entry.widget).set("V", to: stored)
    }
  }

  private func show(_ value: String, in entry: AcroForm.Entry) {
    let widget = altered(entry.widget.object, of: entry.widget)
    guard entry.field.kind == .checkbox || entry.field.kind == .radio else {
      guard let look = appearance.look(of: entry, showing: value) else { return }
      return widget.set("AP", to: .dictionary(["N": .object(look)]))
    }
    let isOn = entry.isOn(for: value)
    widget.set("AS", to: isOn ? entry.onState : .name(WidgetAnnotation.offState))
    let own = widget["AP"]["N"]
    let isWhole = own.keys.contains { $0.name != WidgetAnnotation.offState }
    // A tick that is a letter of a symbol font, embedded or not, shows in some viewers only.
    guard !isWhole || (isOn && own.values.contains(where: \.showsText)) else { return }
    let blank = own[WidgetAnnotation.offState].isStream ? own[WidgetAnnotation.offState] : nil
    guard let on = appearance.look(of: entry, showing: entry.field.valueWhenOn, over: blank),
      let off = blank ?? appearance.look(of: entry, showing: "")
    else { return }
    let state = entry.onState
    widget.set("AP", to: .dictionary(["N": .dictionary([WidgetAnnotation.offState: .object(off)])]))
    widget["AP"]["N"].set(state, to: .object(on))
  }

  /// A widget may be written inside its page.
  private func altered(_ object: PDFObject, of widget: WidgetAnnotation) -> PDFObject {
    changes.touch(along: [widget.page.object, widget.page.object["Annots"], widget.object, object])
  }
}

extension AcroForm.Entry {
  /// The name that the file has for a button that is on, or else a new one.
  fileprivate var onState: PDFValue {
    widget.onState.map(PDFValue.object) ?? .name(field.ownChoice ?? "Yes")
  }

  fileprivate func isOn(for value: String) -> Bool {
    value == field.valueWhenOn
  }
}

extension PDFObject {
  fileprivate var showsText: Bool { streamData(decoded: true)?.contains("Tf".utf8) == true }
}
