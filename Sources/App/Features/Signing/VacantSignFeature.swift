import Editor
import Ink

/// What Sign offers before it has a document.
final class VacantSignFeature: Feature {
  private enum Part: String, WidgetName { case start }

  private static let width: Double = 280

  func widgets(in context: SceneContext) -> [Widget] {
    let stage = context.layout.stage
    var column = Column(width: min(Self.width, stage.width - 32))
    column.text(tr("Fill in and sign"), .title.with(alignment: 0.5))
    column.text(
      tr("Open a PDF or a picture, or drop it here."), .note.with(alignment: 0.5), then: 16)
    column.buttons([context.button(FileFeature.Name.open, .primary).titled])
    column.widgets[column.widgets.count - 1].wantsFocus = true
    column.buttons([context.button(PhotoFeature.Name.makePages)])
    column.buttons([context.button(SigningFeature.Name.newSignature)])
    // Above the middle, which leaves the lower corner to the recent files.
    let origin = Point(
      x: stage.center.x - column.width / 2, y: stage.minY + (stage.height - column.height) * 0.3
    ).rounded
    let frame = Rect(width: column.width, height: column.height).offset(by: origin)
    return [
      Widget(
        Part.start.name, .group, RoomKind.sign.title, frame: frame,
        children: column.widgets.map { $0.offset(by: origin) })
    ]
  }
}
