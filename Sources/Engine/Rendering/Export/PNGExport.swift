import CairoKit
import Document
import Formats
import Ink
import POSIXKit

extension FileFormat {
  /// Packing takes longer than drawing, and libpng cannot share it among threads. So each strip of
  /// rows is drawn and packed on its own, and the whole image is never in memory.
  package static let png = FileFormat(
    title: "PNG image", extensions: ["png"],
    writePicture: { ink, file, options in
      // Programs that open the image do hold all of it.
      let limits = ExportFrame.Limits(side: Double(Surface.largestSide), area: 128_000_000)
      let frame = try ExportFrame(
        around: ink, file: file, scale: options.scale, limits: limits)
      let width = Int(frame.bounds.width)
      let height = Int(frame.bounds.height)
      let drawing = Drawing(items: ink.items)
      let stripHeight = 64
      let tops = Array(stride(from: 0, to: height, by: stripHeight))
      let strips = try parallelMap(tops, progress: options.progress) { top in
        Surface(width: width, height: min(stripHeight, height - top)).map { strip in
          let transform = frame.transform.then(Transform(offset: Point(x: 0, y: -Double(top))))
          let items = drawing.items(in: transform.sheetArea(touching: strip.bounds))
          if let background = options.background {
            Canvas(strip).fill(strip.bounds, with: background)
          }
          // A dense strip takes long, so it is drawn in runs between which it can stop.
          for start in stride(from: 0, to: items.count, by: 4096)
          where !options.progress.isCancelled {
            strip.draw(
              Array(items[start...].prefix(4096)), transform: transform, clip: strip.bounds)
          }
          return strip.pngStrip
        }
      }
      guard strips.allSatisfy({ $0 != nil }) else {
        throw FileProblem(file: file, cause: localized("out of memory"))
      }
      return pngFile(width: width, height: height, strips: strips.compactMap { $0 })
    })
}
