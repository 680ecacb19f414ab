import Editor
import Ink

/// The saved signatures, and the ways to make another.
final class SignatureDrawer: DrawerContent {
  private typealias Name = SigningFeature.Name

  private enum Part: String, WidgetName {
    case signature, standard, rename, export, remove
  }

  let title: Wording = tr("Signatures")
  private let library: SignatureLibrary
  private let stamper: Stamper
  private let board: Board

  init(stamper: Stamper) {
    self.stamper = stamper
    library = stamper.library
    board = stamper.board
  }

  func fill(_ column: inout Column, in context: SceneContext) {
    column.text(advice, .note)
    for signature in library.signatures { fill(&column, with: signature) }
    let new = context.button(Name.newSignature, library.signatures.isEmpty ? .primary : .normal)
    column.buttons([new])
    column.buttons([Name.typeSignature, .importSignature].map { context.button($0) }, perRow: 2)
    column.buttons(context.buttons([Name.guestSignature]))
    column.take(4)
    column.text(tr("This is a drawn signature, not a certificate."), .note)
  }

  private var advice: Wording {
    guard !library.signatures.isEmpty else {
      return tr("Sign once, and it stays here for every document.")
    }
    guard board.isDocument else { return tr("A place to sign gets the one with the star.") }
    return tr("Pick one, then click where it goes.")
  }

  private func fill(_ column: inout Column, with signature: SavedSignature) {
    guard let name = signature.name else { return }
    let preview = Button(
      Part.signature[name], tr("Place \(name)"), face: .preview(signature.ink),
      isEnabled: board.isDocument, isSelected: stamper.isHolding(signature)
    ) { self.stamper.pickUp(signature) }
    column.widgets.append(preview.widget(column.take(76)))
    column.take(3)
    func asking(_ part: Part, _ label: Wording, _ icon: Icon, _ request: SignatureRequest) -> Button
    {
      Button(part[name], label, face: .icon(icon), .flat) { self.library.ask(request) }
    }
    column.heading(
      Wording(verbatim: name), .body,
      buttons: [
        Button(
          Part.standard[name], tr("Use \(name) by default"), face: .icon(.star), .flat,
          isSelected: library.isStandard(signature)
        ) { self.library.makeStandard(signature) },
        asking(.rename, tr("Rename \(name)"), .pen, .rename(name)),
        asking(.export, tr("Export \(name)"), .export, .export(name, signature.ink)),
        asking(.remove, tr("Remove \(name)"), .bin, .remove(name)),
      ])
    column.take(4)
  }
}

extension Icon {
  fileprivate static let star: Icon =
    "M12 4 L14.4 9.3 L20 9.9 L15.8 13.7 L17 19.3 L12 16.4 L7 19.3 L8.2 13.7 L4 9.9 L9.6 9.3 Z"
}
