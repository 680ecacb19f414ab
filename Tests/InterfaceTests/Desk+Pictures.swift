import Document
import Formats
import Ink
import Lab
import POSIXKit
import Rendering
import Signing
import Testing

@testable import Desktop
@testable import Editor
@testable import Features

extension Picture {
  /// 120 by 80 opaque pixels, none of them black.
  static func noise(seed: UInt64 = 1) -> Picture {
    var random = SeededGenerator(seed: seed)
    let pixels = (0..<9600).map { _ in UInt32(random.next() >> 40) | 0xFF40_4040 }
    return Picture(width: 120, height: 80, pixels: pixels)
  }

  func png() throws -> [UInt8] {
    try FileFormat.png.bytes(
      of: Drawing(items: [Item(underlay: self, centeredAt: .zero)]), file: "")
  }
}

extension Desk {
  func paste(_ picture: Picture) throws {
    clipboard.pictures = [picture]
    press("v", .control)
    try clipboard.deliver()
    finishJobs()
  }

  func open(image picture: Picture) throws {
    try replaceFile(path("shot.png"), with: picture.png())
    open(file: "shot.png")
  }

  /// Drags from one corner of an area of the sheet to the other.
  func drag(over area: Rect) {
    let box = board.viewport.transform.apply(area)
    drag((box.minX, box.minY), (box.maxX, box.maxY))
  }

  func shows(_ label: String) -> Bool { scene.widgets.contains { $0.label == label } }

  /// What another program gets from the clipboard.
  func copiedPicture() throws -> Picture {
    let png = try #require(clipboard.snapshot).clipboardBytes(
      as: .png, background: clipboard.background)
    return try readWholePicture(from: png, file: "")
  }
}
