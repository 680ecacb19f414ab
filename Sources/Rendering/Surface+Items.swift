import CairoKit
import Document
import Ink
import POSIXKit
import Rasterizer

extension Surface {
  /// Work, in the units of `Item.drawingCost`, that repays starting threads.
  private static let threadedCost: Int = 2000

  /// Lays `items` over the pixels that `clip` touches, bottom first. `transform` takes the sheet to
  /// the surface. A big job is shared among all processors, and gives the same pixels.
  package func draw(_ items: [Item], transform: Transform, clip: Rect) {
    let area = clip.intersection(bounds).integral
    guard !area.isEmpty, !items.isEmpty else { return }
    let bands = Bands(items, transform: transform, area: area)
    changingPixels {
      if bands.cost < Self.threadedCost {
        for band in bands.members.indices { bands.draw(band, on: self) }
      } else {
        parallelFor(bands.members.count) { bands.draw($0, on: self) }
      }
    }
  }
}

extension Item {
  /// Roughly the time to draw the item, in units of one short segment, if `box` is the part of the
  /// surface that it may touch.
  func drawingCost(in box: Rect) -> Int {
    let pixels = box.isEmpty ? 0 : Int(saturating: box.width * box.height)
    switch content {
    case .stroke(let stroke): return 4 + stroke.segmentCount + pixels / 256
    case .lettering(let lettering): return 200 + 4 * lettering.outline.count + pixels / 64
    case .picture(let picture): return 200 + picture.pixels.count / 256 + pixels / 8
    case .shape: return 400 + pixels / 64
    case .group(let members), .pieces(let members):
      return members.reduce(0) { $0 + $1.drawingCost(in: box) }
    }
  }
}

extension [Item] {
  /// Whether they can be drawn whole in every frame.
  package var areQuickToDraw: Bool {
    count <= 200 && reduce(0) { $0 + $1.drawingCost(in: .null) } <= 20_000
  }
}

/// Items sorted into bands of rows, each of which one thread draws and keeps in its cache.
private struct Bands: Sendable {
  /// For each band, the indices of the items that may touch it.
  private(set) var members: [[Int]]
  private(set) var cost: Int = 0
  private let items: [Item]
  private let transform: Transform
  private let area: Rect
  private let height: Double

  init(_ items: [Item], transform: Transform, area: Rect) {
    (self.items, self.transform, self.area) = (items, transform, area)
    height = area.height > 512 ? 128 : 64
    members = Array(repeating: [], count: Int((area.height / height).rounded(.up)))
    for (index, item) in items.enumerated() {
      let box = transform.pixels(touchedBy: item.bounds).intersection(area)
      guard !box.isEmpty else { continue }
      cost += item.drawingCost(in: box)
      for band in Int((box.minY - area.minY) / height)...Int((box.maxY - 1 - area.minY) / height) {
        members[band].append(index)
      }
    }
  }

  func draw(_ band: Int, on surface: Surface) {
    guard !members[band].isEmpty else { return }
    let top = area.minY + Double(band) * height
    let rows = Rect(x: area.minX, y: top, width: area.width, height: height).intersection(area)
    let mask = CoverageMask(width: Int(rows.width), height: Int(rows.height))

    func draw(_ item: Item, outer: Transform) {
      let transform = item.transform.then(outer)
      switch item.content {
      case .stroke(let stroke):
        mask.add(stroke, transform: transform)
        surface.paint(mask, color: stroke.pen.color, in: rows)
        mask.clear()
      case .pieces(let pieces):
        for piece in pieces {
          if let stroke = piece.stroke {
            mask.add(stroke, transform: piece.transform.then(transform))
          }
        }
        if let color = pieces.first?.stroke?.pen.color {
          surface.paint(mask, color: color, in: rows)
        }
        mask.clear()
      case .shape(let shape):
        for part in shape.parts { draw(part, outer: transform) }
      case .lettering, .picture:
        guard let canvas = surface.canvas(forRowsOf: rows) else { return }
        let toCanvas = outer.then(Transform(offset: Point(x: rows.minX, y: 0)))
        canvas.within(rows.offset(by: Point(x: 0, y: -top))) {
          canvas.draw(item.applying(toCanvas))
        }
      case .group(let members):
        for member in members { draw(member, outer: transform) }
      }
    }

    let toBand = transform.then(Transform(offset: -rows.origin))
    for index in members[band] { draw(items[index], outer: toBand) }
  }
}

extension Transform {
  /// How many pixels ink may reach beyond its box: its soft edge, and what flattening cut off the box.
  private var inkMargin: Double { 1 + scale / 8 }

  /// The whole pixels that ink inside `box` may touch.
  func pixels(touchedBy box: Rect) -> Rect { apply(box).expanded(by: inkMargin).integral }

  /// The area that the box of any ink that touches `pixels` must meet.
  func sheetArea(touching pixels: Rect) -> Rect { inverse.apply(pixels.expanded(by: inkMargin)) }
}
