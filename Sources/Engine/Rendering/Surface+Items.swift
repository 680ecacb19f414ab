import CairoKit
import Document
import Ink
import POSIXKit
import Rasterizer

extension Surface {
  /// Lays `items` over the pixels that `clip` touches, bottom first. `transform` takes the sheet to
  /// the surface. A big job is shared among all processors, and gives the same pixels.
  package func draw(_ items: [Item], transform: Transform, clip: Rect) {
    let area = clip.intersection(bounds).integral
    guard !area.isEmpty, !items.isEmpty else { return }
    let tiles = Tiles(items, transform: transform, area: area)
    changingPixels {
      if tiles.repayThreads {
        parallelFor(tiles.members.count) { tiles.draw($0, on: self) }
      } else {
        for tile in tiles.members.indices { tiles.draw(tile, on: self) }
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

/// Items sorted into tiles, each of which one thread draws and keeps in its cache.
private struct Tiles: Sendable {
  /// Work, in the units of `Item.drawingCost`, that repays starting threads.
  private static let threadedCost: Int = 2000
  /// Half a megabyte.
  private static let pixelCount: Double = 131_072

  /// For each tile in reading order, the indices of the items that may touch it.
  private(set) var members: [[Int]]
  private var cost: Int = 0
  private let items: [Item]
  private let transform: Transform
  private let area: Rect
  private let size: Point
  private let columns: Int

  var repayThreads: Bool { cost >= Self.threadedCost }

  init(_ items: [Item], transform: Transform, area: Rect) {
    self.items = items
    self.transform = transform
    self.area = area
    let height: Double = area.height > 512 ? 256 : 64
    size = Point(x: Self.pixelCount / height, y: height)
    columns = Int((area.width / size.x).rounded(.up))
    members = Array(repeating: [], count: columns * Int((area.height / size.y).rounded(.up)))
    for (index, item) in items.enumerated() {
      let box = transform.pixels(touchedBy: item.bounds).intersection(area).offset(by: -area.origin)
      guard !box.isEmpty else { continue }
      if !repayThreads { cost += item.drawingCost(in: box) }
      for row in Int(box.minY / size.y)...Int((box.maxY - 1) / size.y) {
        for column in Int(box.minX / size.x)...Int((box.maxX - 1) / size.x) {
          members[row * columns + column].append(index)
        }
      }
    }
  }

  func draw(_ number: Int, on surface: Surface) {
    guard !members[number].isEmpty else { return }
    let corner = Point(x: Double(number % columns) * size.x, y: Double(number / columns) * size.y)
    let tile = Rect(corner, corner + size).offset(by: area.origin).intersection(area)
    let mask = CoverageMask(width: Int(tile.width), height: Int(tile.height))

    func draw(_ item: Item, outer: Transform) {
      let transform = item.transform.then(outer)
      switch item.content {
      case .stroke(let stroke):
        mask.add(stroke, transform: transform)
        surface.paint(mask, color: stroke.pen.color, in: tile)
        mask.clear()
      case .pieces(let pieces):
        for piece in pieces {
          if let stroke = piece.stroke {
            mask.add(stroke, transform: piece.transform.then(transform))
          }
        }
        if let color = pieces.first?.stroke?.pen.color {
          surface.paint(mask, color: color, in: tile)
        }
        mask.clear()
      case .shape(let shape):
        for part in shape.parts { draw(part, outer: transform) }
      case .lettering, .picture:
        guard let canvas = surface.canvas(forRowsOf: tile) else { return }
        let toCanvas = outer.then(Transform(offset: Point(x: tile.minX, y: 0)))
        canvas.within(tile.offset(by: Point(x: 0, y: -tile.minY))) {
          canvas.draw(item.applying(toCanvas))
        }
      case .group(let members):
        for member in members { draw(member, outer: transform) }
      }
    }

    let toTile = transform.then(Transform(offset: -tile.origin))
    for index in members[number] { draw(items[index], outer: toTile) }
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
