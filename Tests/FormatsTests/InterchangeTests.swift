import Document
import Formats
import Foundation
import Ink
import Lab
import POSIXKit
import Testing

struct InterchangeTests {
  @Test(arguments: ["csv", "json", "inkml"], 1...6 as ClosedRange<UInt64>)
  func samplesLeaveAndComeBackExactly(name: String, seed: UInt64) throws {
    let format = try #require(FileFormat.inkFormats.first { $0.name == name })
    var random = SeededGenerator(seed: seed)
    let strokes = (0..<6).map { _ in random.stroke() }
    let bytes = try format.bytes(of: Drawing(items: strokes.map { Item(.stroke($0)) }))
    let result = try readDrawing(from: bytes, file: "no extension")
    #expect(result.samples == strokes.map(\.samples))
    #expect(result.warnings == [])
    guard name != "csv" else { return }
    #expect(result.strokes.map(\.pen.color) == strokes.map(\.pen.color))
    #expect(result.strokes.map(\.pen.nib) == strokes.map(\.pen.nib))
  }

  @Test(arguments: ["csv", "json", "inkml"]) func aDrawingWithoutStrokes(name: String) throws {
    let format = try #require(FileFormat.inkFormats.first { $0.name == name })
    let result = try readDrawing(from: format.bytes(of: Drawing()), file: "in")
    #expect(result.drawing.isEmpty && result.warnings == ["in: there is no ink in it"])
    #expect(throws: FileProblem.self) {
      try format.bytes(of: Drawing(items: [noise(side: 1, seed: 1)]))
    }
  }

  @Test func theContentsCountForMoreThanTheExtension() throws {
    #expect(try read("[export]\nx,y\n1,2", as: "a.json").positions == [[[1, 2]]])
    #expect(try read(#"[[{"x":1,"y":2}]]"#, as: "a.csv").positions == [[[1, 2]]])
    #expect(refusal("%PDF-1.7".utf8, as: "a.pdf").hasPrefix("a.pdf: not a kind of file that holds"))
    #expect(refusal([], as: "a.csv") == "a.csv: the file is empty")
  }

  @Test(arguments: [
    ("#1a5FB4", "#1a5fb4"), ("#f008", "#ff000088"), (" Navy ", "#000080"),
    ("#1234567f", "#1234567f"), ("green", "#008000"), ("Gray", "#808080"),
    ("maroon", "#800000"), ("purple", "#800080"), ("rebeccapurple", "#663399"),
    ("rgb(66, 133, 244)", "#4285f4"), ("RGBA(0,0,0,.5)", "#00000080"), ("transparent", "#00000000"),
    ("rgb(100% 0% 300 / 20%)", "#ff00ff33"), ("hsl(120deg, 100%, 25%)", "#008000"),
    ("hsl(-330 100% 50%)", "#ff8000"), ("#12345", nil), ("#ggg", nil), ("", nil), ("blurple", nil),
    ("rgb(1,2)", nil), ("rgb(nan,0,0)", nil), ("lab(1 2 3)", nil), (")", nil),
  ])
  func coloursAreReadAsCSS(text: String, expected: String?) {
    #expect(Color(css: text)?.css == expected)
  }

  static let recordings = environmentValue("NIBLINE_TRACES")

  @Test(.enabled(if: recordings != nil, "NIBLINE_TRACES names no folder of real recordings"))
  func realRecordingsOpenAndSaveExactly() throws {
    let root = try #require(Self.recordings)
    let names = try FileManager.default.subpathsOfDirectory(atPath: root)
      .filter { ["csv", "xml", "paper"].contains($0.pathExtension) }
    #expect(!names.isEmpty)
    for name in names {
      let drawing = try readDrawing(at: "\(root)/\(name)").drawing
      let saved = try readDrawing(from: FileFormat.nibline.bytes(of: drawing), file: name).drawing
      #expect(!drawing.isEmpty && saved.matches(drawing), "\(name)")
    }
  }
}
