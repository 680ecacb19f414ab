import Document
import Ink
import QPDFKit
import Shapes

/// A form at its place on a page, in the page's own space.
struct PlacedInk {
  let form: PDFObject
  let matrix: Affine
  let area: Rect
}

extension PlacedInk {
  /// `mark`, whose units `toPage` takes to the page's own space.
  init(_ mark: Item, from forms: InkForms, toPage: Affine) {
    let bounds = mark.bounds
    self.init(
      form: forms.form(for: mark), matrix: toPage.starting(at: bounds.origin),
      area: toPage.apply(bounds.expanded(by: InkForms.margin)))
  }
}

extension PDFChanges {
  /// Adds the look of an annotation whose rectangle is `box`.
  func addAppearance(of inks: [PlacedInk], box: Rect) -> PDFObject {
    var content = ""
    var forms: [String: PDFValue] = [:]
    for (index, ink) in inks.enumerated() {
      forms["Layer\(index)"] = .object(ink.form)
      content += ink.matrix.drawing("Layer\(index)")
    }
    return addForm(Array(content.utf8), box: box, resources: ["XObject": forms])
  }

  /// An annotation's look as viewers place it: stretched over `area`. Nil if it is no form.
  func place(_ look: PDFObject, over area: Rect) -> PlacedInk? {
    guard look.isStream, let box = Rect(look.dictionary["BBox"]) else { return nil }
    let shown = Affine(look.dictionary["Matrix"])?.apply(box) ?? box
    guard !shown.isEmpty else { return nil }
    // Fields may leave this out, but a form that is drawn by name may not.
    if look.dictionary["Subtype"].isNull {
      touch(look).dictionary.set("Subtype", to: .name("Form"))
    }
    return PlacedInk(form: look, matrix: Affine(from: shown, to: area), area: area)
  }

  /// Draws the `hidden` ink that lies on a form field over its background too, if it has one.
  ///
  /// MuPDF paints fields after all other annotations, whatever their order, so a stamp alone would
  /// not show there. The field's value and behaviour stay, and a digital signature is left alone.
  func repeatInk(inField field: PDFObject, hidden: () -> [PlacedInk]) {
    guard field["Subtype"].name == "Widget", !field.holdsDigitalSignature,
      let area = Rect(field["Rect"])
    else { return }
    let normal = field["AP"]["N"]
    // A check box has a look for each of its states.
    let state = normal.isStream ? nil : field["AS"].rawName
    let look = state.map { normal[$0] } ?? normal
    guard let content = look.streamData(decoded: true) else { return }
    let background = content.firstRange(of: FieldAppearance.valueStart.utf8).map {
      Array(content[..<$0.lowerBound])
    }
    guard ContentScan(background ?? content).coversArea, let base = place(look, over: area)
    else { return }
    let inked = PDFValue.object(addAppearance(of: [base] + hidden(), box: area))
    // Copies, since fields may share their looks.
    let newNormal = state.map { normal.copy(setting: $0, to: inked) } ?? inked
    touch(field).set("AP", to: field["AP"].copy(setting: "N", to: newNormal))
  }
}
