import Formats
import Foundation
import POSIXKit
import Signing
import ZlibKit

/// A file with all that can be got out of it: each stream of every revision, embedded images as
/// pixels, a drawing's content, and the text that Poppler finds.
func everything(in file: [UInt8]) -> [UInt8] {
  var found = file
  func each(_ opening: String, _ unpack: (ArraySlice<UInt8>) -> [UInt8]) {
    var start = 0
    while let next = file.offset(of: opening, from: start) {
      start = next + opening.utf8.count
      found += unpack(file[start...])
    }
  }
  each("stream\n") { unpackStart($0, limit: 1 << 26).bytes }
  each("base64,") { text in
    let data = Data(base64Encoded: Data(text.prefix { $0 != UInt8(ascii: "\"") }))
    return data.map { everything(in: Array($0)) } ?? []
  }
  each(#"id="nibline-drawing">"#) { text in
    let packed = text.drop { $0 != UInt8(ascii: " ") }.dropFirst().prefix {
      $0 != UInt8(ascii: "<")
    }
    let data = Array(Data(base64Encoded: Data(packed)) ?? Data())
    return everything(in: unpackStart(data[...], limit: 1 << 26).bytes)
  }
  if file.starts(with: "%PDF".utf8) {
    found += (try? ChildProcess(["pdftotext", "-", "-"], input: file).wait().output) ?? []
  } else if file.starts(with: "Nibline".utf8),
    let drawing = try? readDrawing(from: file, file: "", format: .nibline).drawing
  {
    for coat in drawing.items.coats {
      found += (coat.lettering?.text ?? "").utf8
      found += (coat.picture?.pixels ?? []).flatMap(rgb)
    }
    for leaf in drawing.items.flatMap(\.leaves) { found += (leaf.asShape?.label?.text ?? "").utf8 }
    found += drawing.fieldValues.values.joined().utf8
  } else if !file.starts(with: "<".utf8), let picture = try? readWholePicture(from: file, file: "")
  {
    found += picture.pixels.flatMap(rgb)
  }
  return found
}

func rgb(_ pixel: UInt32) -> [UInt8] { [16, 8, 0].map { UInt8(pixel >> $0 & 0xFF) } }
