import Document
import Formats
import Ink

extension FileFormat {
  /// An SVG image with a drawing inside, which holds what the image shows and nothing more.
  package static let editableSVG: FileFormat = {
    var format = FileFormat(
      title: drawingInSVG.title, extensions: drawingInSVG.extensions,
      write: { try editableImage(of: VisibleInk($0.items), on: $0.paper, file: $1, options: $2) })
    format.isPicture = true
    return format
  }()
}

/// Gives paper to dark ink on a dark page, such as a README may have.
private let paperWhenDark: String =
  "<style>@media (prefers-color-scheme:dark){svg:root{background:#fff}}</style>\n"

private func editableImage(of ink: VisibleInk, on paper: Paper, file: String, options: WriteOptions)
  throws -> [UInt8]
{
  // Save must work on a drawing that has been cleared.
  let frame =
    ink.items.isEmpty
    ? try ExportFrame(
      around: Rect(width: 1, height: 1), on: .null, file: file, scale: 1, limits: .vector)
    : try ExportFrame(around: ink, file: file, scale: options.scale, limits: .vector)
  let image = try svgImage(of: ink.items, in: frame, options: options, isAnimated: false)
  let rootEnd = (image.firstIndex(of: UInt8(ascii: "\n")) ?? 0) + 1
  let picture = Array((options.background == nil ? paperWhenDark : "").utf8) + image[rootEnd...]
  let drawing = Drawing(items: ink.items.map { $0.withoutPast(scale: 1) }, paper: paper)
  return try image[..<rootEnd]
    + svgMetadata(holding: drawing, before: picture, file: file, progress: options.progress)
    + picture
}

extension Item {
  /// The item as it looks, less what tells how it came to be: its id, its colour before a tint, a
  /// picture's size before a crop, and the knots of its curves, which show the pen's speed.
  fileprivate func withoutPast(scale outerScale: Double) -> Item {
    let scale = outerScale * transform.scale
    func plain(_ parts: [Item]) -> [Item] { parts.map { $0.withoutPast(scale: scale) } }
    var content = content
    switch content {
    case .stroke(let stroke):
      content = .stroke(stroke.reducedToShape(tolerance: 0.05 / max(scale, 1)))
    case .picture(var picture):
      picture.uncropped = nil
      content = .picture(picture)
    case .shape(var shape):
      shape.number = nil
      shape.pen = Pen(
        color: shape.pen.color, nib: Nib(width: shape.pen.nib.width, isConstant: true),
        smoothing: .simple)
      if let lines = shape.label?.lines { shape.label?.lines = plain(lines) }
      content = .shape(shape)
    case .group(let members): content = .group(plain(members))
    case .pieces(let pieces): content = .pieces(plain(pieces))
    case .lettering: break
    }
    return Item(content, transform: transform)
  }
}
