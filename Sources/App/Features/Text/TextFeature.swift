import Document
import Editor
import Ink

/// What can be done to text on the sheet besides typing it, with or without a pointer.
final class TextFeature: Feature {
  enum Name: String, CommandName {
    case write, smaller, larger, narrower, wider, unwrap, plate
  }

  private enum Part: String, WidgetName { case textBar }

  private static let sizeStep: Double = 1.125
  /// In ems.
  private static let widthStep: Double = 2

  private let board: Board

  init(board: Board) {
    self.board = board
  }

  var commands: [MenuSection: [Command]] {
    let typing = board.typing.flatMap { $0.blank == nil ? $0 : nil }
    func adjusting(
      _ name: Name, _ title: Wording, _ shortcut: Shortcut, icon: Icon, isEnabled: Bool = true,
      change: @escaping (Typing) -> Void
    ) -> Command {
      Command(
        name, title, shortcut, icon: icon, isEnabled: typing != nil && isEnabled, ends: .drag
      ) { typing.map(change) }
    }
    let wraps = typing?.isLabel == false
    let step = Self.widthStep * Item.letteringSize
    return [
      .text: [
        Command(Name.write, tr("Write or correct text"), Shortcut(.function(2)), run: write),
        adjusting(
          .smaller, tr("Smaller text"), .control("["),
          icon: "M6 18 L10 9 L14 18 M7.5 15 L12.5 15 M15.5 8 L20.5 8"
        ) { self.resize($0, by: 1 / Self.sizeStep) },
        adjusting(
          .larger, tr("Larger text"), .control("]"),
          icon: "M3 19 L9 5 L15 19 M5.2 14.5 L12.8 14.5 M15.5 8 L21.5 8 M18.5 5 L18.5 11"
        ) { self.resize($0, by: Self.sizeStep) },
        adjusting(
          .narrower, tr("Narrower lines"), Shortcut("[", .alt),
          icon: "M3 12 L9.5 12 M6.5 9 L9.5 12 L6.5 15 M21 12 L14.5 12 M17.5 9 L14.5 12 L17.5 15",
          isEnabled: wraps
        ) { $0.wrap(at: $0.box.width - step) },
        adjusting(
          .wider, tr("Wider lines"), Shortcut("]", .alt),
          icon: "M4 12 L20 12 M7 9 L4 12 L7 15 M17 9 L20 12 L17 15", isEnabled: wraps
        ) { $0.wrap(at: $0.box.width + step) },
        adjusting(
          .unwrap, tr("Do not wrap lines"), Shortcut("0", .alt),
          icon: "M4 8 L20 8 M17 5 L20 8 L17 11 M4 16 L12 16",
          isEnabled: wraps && typing?.editor.format.wrapWidth != nil
        ) { $0.wrap(at: nil) },
        Command(
          Name.plate, tr("Plate behind the text"), Shortcut("p", .alt),
          icon: "R3.5 5.5 17 13 3 M9 9.5 L15 9.5 M12 9.5 L12 15", isEnabled: typing != nil,
          isOn: typing?.isPlated == true, ends: .drag
        ) { typing?.isPlated.toggle() },
      ]
    ]
  }

  func widgets(in context: SceneContext) -> [Widget] {
    guard let typing = board.typing, typing.blank == nil, !typing.editor.text.isEmpty else {
      return []
    }
    let names: [Name] = [.smaller, .larger, .narrower, .wider, .unwrap, .plate]
    let bar = FloatingBar(
      name: Part.textBar.name, label: tr("Text"), buttons: names.map { context.button($0, .flat) })
    return bar.widgets(beside: typing.frame(in: board.viewport), on: board, in: context.layout)
  }

  /// Enter starts a text, as a click would, and Alt with an arrow key moves it.
  func handle(_ shortcut: Shortcut) -> Bool {
    if let typing = board.typing {
      guard typing.isFree, shortcut.modifiers.contains(.alt), let direction = shortcut.key.direction
      else {
        return false
      }
      let distance = board.viewport.sheetLength(shortcut.modifiers.contains(.shift) ? 40 : 4)
      typing.transform.offset = typing.transform.offset + direction * distance
      return true
    }
    guard shortcut == Shortcut(.enter), board.shownTool == .text || selectedText != nil else {
      return false
    }
    write()
    return true
  }

  private var selectedText: Typing? {
    guard board.selection.count == 1, let item = board.selectedItems.first else { return nil }
    return Typing(correcting: item)
      ?? Typing(labelling: item, on: board.context)
  }

  private func write() {
    let typing = selectedText
    board.select([])
    if typing == nil { board.take(.text) }
    board.begin(typing ?? Typing(startingAt: freePlace, on: board.context))
  }

  /// Near the middle of the view, below any text that is there.
  private var freePlace: Point {
    let view = board.viewport.visibleArea
    let size = board.context.textSize
    var place = Point(x: view.minX + view.width / 3, y: view.minY + view.height / 3)
    func isTaken() -> Bool {
      board.drawing.items(in: Rect(center: place, radius: 0.6 * size)).contains {
        ($0.platedText ?? $0).lettering != nil
      }
    }
    while place.y < view.maxY - 2 * size, isTaken() { place.y += 0.75 * size }
    return place
  }

  /// The next new text has this size too.
  private func resize(_ typing: Typing, by factor: Double) {
    let size = (typing.size / board.unit * factor).clamped(to: Pens.textSizeRange)
    typing.size = size * board.unit
    board.pens.value.textSize = size
  }
}
