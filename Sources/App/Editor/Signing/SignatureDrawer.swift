import Ink

/// The saved signatures, and whatever else goes on a form.
final class SignatureDrawer: DrawerContent {
  private typealias Name = SigningFeature.Name

  private enum Part: String, WidgetName {
    case signature, rename, export, remove
  }

  let title: Wording = tr("Signatures")
  private let shelf: SignatureShelf
  private let stamper: Stamper
  private let survey: DocumentSurvey
  private let board: Board

  init(stamper: Stamper, survey: DocumentSurvey) {
    self.stamper = stamper
    self.survey = survey
    shelf = stamper.shelf
    board = stamper.board
  }

  func fill(_ column: inout Column, in context: SceneContext) {
    if board.isDocument {
      fillPlaces(&column, in: context)
    } else {
      column.text(advice, .note)
    }
    for signature in shelf.signatures { fill(&column, with: signature) }
    let new = context.button(Name.newSignature, shelf.signatures.isEmpty ? .primary : .normal)
    column.buttons([new])
    column.buttons([Name.typeSignature, .importSignature].map { context.button($0) }, perRow: 2)
    column.divider()
    column.heading(tr("Fill in"))
    let text = Button(context.commands[PenFeature.Name.tool, item: Tool.text.id]).titled
    column.buttons([context.button(Name.date), text, context.button(Name.tick)], perRow: 3)
    column.buttons([context.button(Name.dateFormat)])
    column.take(4)
    let isMarked = board.hasInk || !board.drawing.fieldValues.isEmpty
    var save = context.button(FileFeature.Name.save, isMarked ? .primary : .normal).titled
    save.label = tr("Save signed copy…")
    column.buttons([board.isDocument ? save : context.button(Name.openDocument)])
    column.take(4)
    column.text(tr("This is a drawn signature, not a certificate."), .note)
  }

  private var advice: Wording {
    guard !shelf.signatures.isEmpty else {
      return tr("Sign once, and it stays here for every document.")
    }
    return tr("Open a PDF or image to sign, or pick one for this drawing.")
  }

  private func fillPlaces(_ column: inout Column, in context: SceneContext) {
    let count = stamper.filler.placesToSign.count
    guard count > 0 else {
      guard survey.isReady else { return column.heading(tr("Looking for places to sign…"), .note) }
      guard !shelf.signatures.isEmpty else { return column.text(advice, .note) }
      return column.heading(tr("Pick one, then click where it goes."), .note)
    }
    column.heading(
      tr("Places to sign: \(count)"), .body,
      buttons: [context.button(Name.nextPlace, board.hasInk ? .normal : .primary)])
    column.take(2)
  }

  private func fill(_ column: inout Column, with signature: SavedSignature) {
    let name = signature.name
    let preview = Button(
      Part.signature[name], tr("Place \(name)"), face: .preview(signature.ink),
      isSelected: stamper.isHolding(signature)
    ) { self.stamper.pickUp(signature) }
    column.widgets.append(preview.widget(column.take(76)))
    column.take(3)
    func asking(_ part: Part, _ label: Wording, _ icon: Icon, _ request: SignatureRequest) -> Button
    {
      Button(part[name], label, face: .icon(icon), .flat) { self.shelf.ask(request) }
    }
    column.heading(
      Wording(verbatim: name), .body,
      buttons: [
        asking(.rename, tr("Rename \(name)"), .pen, .rename(signature)),
        asking(.export, tr("Export \(name)"), .export, .export(signature)),
        asking(.remove, tr("Remove \(name)"), .bin, .remove(signature)),
      ])
    column.take(4)
  }
}
