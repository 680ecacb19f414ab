import Ink

/// The saved signatures, and whatever else goes on a form.
final class SignatureDrawer: DrawerContent {
  private typealias Name = SigningFeature.Name

  private enum Part: String, WidgetName {
    case signature, rename, export, remove
  }

  let title: Wording = tr("Signatures")
  private let shelf: SignatureShelf
  private let board: Board

  init(shelf: SignatureShelf, board: Board) {
    self.shelf = shelf
    self.board = board
  }

  func fill(_ column: inout Column, in context: SceneContext) {
    column.text(advice, .note)
    for signature in shelf.signatures { fill(&column, with: signature) }
    let new = context.button(Name.newSignature, shelf.signatures.isEmpty ? .primary : .normal)
    column.buttons([new, context.button(Name.importSignature)], perRow: 2)
    column.divider()
    column.heading(tr("Fill in"))
    let text = Button(context.commands[PenFeature.Name.tool, item: Tool.text.id]).titled
    column.buttons([context.button(Name.date), text, context.button(Name.tick)], perRow: 3)
    column.take(4)
    var save = context.button(FileFeature.Name.save, board.hasInk ? .primary : .normal).titled
    save.label = tr("Save signed copy…")
    column.buttons([board.isDocument ? save : context.button(Name.openDocument)])
    column.take(4)
    column.text(tr("This is a drawn signature, not a certificate."), .note)
  }

  private var advice: Wording {
    guard !shelf.signatures.isEmpty else {
      return tr("Sign once, and it stays here for every document.")
    }
    return board.isDocument
      ? tr("Pick one, then click where it goes.")
      : tr("Open a PDF or image to sign, or pick one for this drawing.")
  }

  private func fill(_ column: inout Column, with signature: SavedSignature) {
    let name = signature.name
    let preview = Button(
      Part.signature[name], tr("Place \(name)"), face: .preview(signature.ink),
      isSelected: shelf.isHeld(signature)
    ) { self.shelf.pickUp(signature) }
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
