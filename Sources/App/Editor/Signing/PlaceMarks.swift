import Ink
import Signing

/// The quiet marks on the places in view. A click on one fills it.
struct PlaceMarks {
  private enum Part: String, WidgetName { case places, place }

  let filler: PlaceFiller
  let survey: DocumentSurvey
  let board: Board
  let layout: Layout
  let withUnseen: Bool

  static func name(of place: Place, in survey: DocumentSurvey) -> Name {
    Part.place[survey.places.firstIndex(of: place) ?? 0]
  }

  /// Blanks for text are marked only for the text tool, and the rest only for the other tools.
  var widget: Widget {
    var marks: [Widget?] = []
    if board.shownTool == .text {
      marks = filler.placesToWrite.filter { isShown($0) && filler.isFree($0) }.map {
        mark($0, tr("Write here"), hasCaption: false, fill: filler.write)
      }
    } else {
      marks = filler.placesToSign.filter(isShown).map {
        mark(
          $0, $0.kind == .initials ? tr("Initial", context: "verb") : tr("Sign here"),
          fill: filler.sign)
      }
      marks.append(filler.placeToDate.map { mark($0, tr("Add the date"), fill: filler.date) })
    }
    return .overPane(Part.places.name, tr("Places"), of: board, in: layout, marks.compactMap { $0 })
  }

  private func isShown(_ place: Place) -> Bool {
    withUnseen || survey.area(of: place).intersects(board.viewport.visibleArea)
  }

  private func mark(
    _ place: Place, _ title: Wording, hasCaption: Bool = true, fill: @escaping (Place) -> Void
  ) -> Widget {
    let label = place.label.map { tr("\(title): \($0)") } ?? title
    // A stamp fits itself to the place, so it needs the pointer.
    var widget = Widget(
      Self.name(of: place, in: survey), .button, label,
      look: .wash(Mark.accent, caption: hasCaption ? title.text : ""),
      frame: layout.frame(ofSheetArea: survey.area(of: place), on: board),
      behavior: board.activity.stamp == nil ? .press { fill(place) } : .transparent)
    widget.appearance.isSelected = place == filler.current
    widget.paper = board
    widget.spoken.isCurrent =
      place == filler.current && survey.area(of: place).intersects(board.viewport.visibleArea)
    widget.spoken.press = {
      let area = survey.area(of: place)
      board.viewport.reveal(area)
      guard let stamp = board.activity.stamp else { return fill(place) }
      stamp.place(at: area.center, on: board)
    }
    return widget
  }
}
