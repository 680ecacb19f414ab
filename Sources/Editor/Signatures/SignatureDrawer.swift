import Document
import Ink
import POSIXKit

package struct SavedSignature: Sendable {
  package let name: String
  package let ink: InkPreview

  package init(name: String, items: [Item]) {
    (self.name, ink) = (name, InkPreview(items))
  }

  fileprivate var keyTitle: String { "Signature \(name)" }
}

/// What the drawer asks of the store. Afterwards `Editor.signatures` should be brought up to date.
package enum SignatureRequest {
  case list, draw, importFile
  case rename(SavedSignature)
  case export(SavedSignature)
  case remove(SavedSignature)
}

extension Editor {
  func openSignatures() {
    drawer.open(.signatures)
    send(.signature(.list))
  }

  /// Hangs a signature on the pointer, at the size that people sign at.
  package func pickUp(_ signature: SavedSignature) {
    let ink = signature.ink.items.bounds
    // Initials are about as wide as high, and are written smaller.
    let height = (34 * ink.width / ink.height).clamped(to: 48...84)
    let box = Rect(width: 250 * board.unit, height: height * board.unit)
    let item = Item(.group(signature.ink.items), transform: Transform(fitting: ink, in: box))
    pickUp(Stamp(name: signature.keyTitle, item: item))
  }

  func pickUp(_ stamp: Stamp) {
    board.pickUp(stamp)
    focusID = nil
    post(Notice("Click where it should go."))
  }

  func fillSignatures(_ column: inout Column) {
    if signatures.isEmpty {
      column.text("Sign once, and it stays here for every document.", .note)
    } else {
      column.text(
        isSigning
          ? "Pick one, then click where it goes."
          : "Open a PDF or image to sign, or pick one for this drawing.", .note)
    }
    for signature in signatures {
      var preview = Key(
        signature.keyTitle, isSelected: board.isHolding(signature.keyTitle),
        tooltip: "Place \(signature.name)"
      ) {
        $0.pickUp(signature)
      }
      preview.look = .preview(Reference(signature.ink))
      column.widgets.append(preview.widget(column.take(76)))
      column.take(3)
      let actions: [(String, Icon?, SignatureRequest)] = [
        ("Rename", Tool.pen.icon, .rename(signature)),
        ("Export", Command.export.icon, .export(signature)), ("Remove", .bin, .remove(signature)),
      ]
      column.heading(
        signature.name, .body,
        keys: actions.map { title, icon, request in
          Key("\(title) \(signature.name)", icon: icon ?? "", .flat) {
            $0.send(.signature(request))
          }
        })
      column.take(4)
    }
    column.keys(
      [
        Key(.newSignature, in: self, signatures.isEmpty ? .primary : .normal),
        Key(.importSignature, in: self),
      ], perRow: 2)
    column.divider()
    column.heading("Fill in")
    column.keys(
      [Key(.date, in: self), Key(Command(.text), in: self, titled: true), Key(.tick, in: self)],
      perRow: 3, group: "Fill in ")
    column.take(4)
    column.keys([
      isSigning
        ? Key(.saveSigned, in: self, hasInk ? .primary : .normal) : Key(.openDocument, in: self)
    ])
    column.take(4)
    column.text("This is a drawn signature, not a certificate.", .note)
  }
}

extension Command {
  static let sign: [Command] = [
    .signatures, .openDocument, .newSignature, .importSignature, .date, .tick, .allPages, .goToPage,
  ]

  static let signatures = Command(
    "Signatures", Shortcut("b"),
    icon:
      """
      M3.5 15.5 C8 14 12 7 10.5 4.8 C9 2.8 6.8 8 7.5 14 C7.8 17 9.5 16 11 13.5 C12 11.8 13 11.8 \
      13.2 13.5 C13.4 15.5 14.8 15.3 16 14 C17 13 17.5 15 20.5 14.3 M3.5 20 L20.5 20
      """,
    on: { $0.drawer.content == .signatures },
    run: { if $0.drawer.content == .signatures { $0.drawer.close() } else { $0.openSignatures() } })

  static let openDocument = Command("Open a document to sign…", run: open.run)
  static let saveSigned = Command("Save signed copy…", save.shortcuts[0], run: save.run)
  static let newSignature = Command(
    "New signature…", .controlShift("n"), run: { $0.send(.signature(.draw)) })
  static let importSignature = Command("From a scan…", run: { $0.send(.signature(.importFile)) })

  static let date = Command(
    "Date", Shortcut("d"), on: { $0.board.isHolding("Date") },
    run: { editor in
      guard
        let item = editor.board.lettering(
          LocalTime.now.isoDate, size: editor.board.textSize, at: .zero)
      else { return }
      editor.pickUp(Stamp(name: "Date", item: item))
    })

  static let tick = Command(
    "Tick", Shortcut("v"), on: { $0.board.isHolding("Tick") },
    run: { editor in
      let corners: [(Double, Double)] = [(0, 8), (5, 14), (15, 0)]
      let pen = Pen(
        color: editor.board.pens.pen.color, nib: Nib(width: 2.4, isConstant: true),
        smoothing: .simple)
      let stroke = Stroke(samples: corners.map { Sample(x: $0, y: $1, time: 0) }, pen: pen)
      let item = Item(
        .group([Item(.stroke(stroke))]), transform: Transform(scale: editor.board.unit))
      editor.pickUp(Stamp(name: "Tick", item: item, repeats: true))
    })

  static let allPages = Command(
    "Repeat on all pages", .controlShift("d"),
    when: { $0.hasSelection && $0.board.drawing.backdrop?.pages.count ?? 0 > 1 },
    run: { editor in
      editor.board.repeatSelectionOnAllPages()
      editor.board.selection = []
      editor.post(Notice("Repeated on every page."))
    })

  static let goToPage = Command(
    "Go to page…", .control("g"), when: { $0.isSigning },
    run: { editor in
      let (field, count) = (TextField(), editor.board.drawing.backdrop?.pages.count ?? 1)
      let go = Key("Go", .primary) { editor in
        if let number = Int(field.text) {
          editor.board.turn(toPage: number.clamped(to: 1...count) - 1)
        }
      }
      editor.present(
        Dialog("Go to page", message: "From 1 to \(count).", field: field, answers: [go]))
    })
}
