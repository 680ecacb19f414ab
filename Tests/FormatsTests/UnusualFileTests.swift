import Document
import Formats
import Foundation
import Ink
import Testing

struct UnusualFileTests {
  private let strokes: [Stroke] = (0..<4).map { number in
    let samples = (0..<3).map { (step: Int) in
      Sample(
        x: Double(10 * number + step) + 0.25, y: Double(-15 * step - 1),
        time: Double(100 * number + 8 * step), pressure: 0.75)
    }
    return Stroke(samples: samples, pen: Pen(smoothing: .simple), number: 9 + number)
  }

  private func bytes(as name: String) throws -> [UInt8] {
    let format = try #require(FileFormat.inkFormats.first { $0.name == name })
    return try format.bytes(of: Drawing(items: strokes.map { Item(.stroke($0)) }))
  }

  @Test(arguments: [("json", "]}"), ("inkml", "</trace>")])
  func aCutAnywhereKeepsExactlyTheStrokesThatEnded(name: String, strokeEnd: String) throws {
    let whole = try bytes(as: name).dropLast()
    for length in 1..<whole.count {
      let part = Array(whole.prefix(length))
      let ended = String(decoding: part, as: UTF8.self).ranges(of: strokeEnd).count
      guard ended > 0 else {
        #expect(refusal(part, as: "a.\(name)").contains("cut short"), "\(length)")
        continue
      }
      let result = try readDrawing(from: part, file: "a.\(name)")
      #expect(result.samples == strokes.prefix(ended).map(\.samples), "\(length)")
      #expect(result.warns("cut short") && !result.isWhole)
    }
  }

  @Test func aTableCutInsideARowKeepsOnlyWholeStrokes() throws {
    let lines = String(decoding: try bytes(as: "csv"), as: UTF8.self).split(separator: "\n")
    // From the second row of the second stroke, and as far as the comma before the pressure.
    for row in 5..<lines.count {
      let last = try #require(Array(lines[row]).lastIndex(of: ","))
      for length in 1...last {
        let result = try read((lines[..<row] + [lines[row].prefix(length)]).joined(separator: "\n"))
        // A cut inside a new stroke's number cannot be told from one in the stroke before.
        let ended = (row - 1) / 3
        #expect(result.strokes.count == ended || (length == 1 && result.strokes.count == ended - 1))
        #expect(result.samples == strokes.prefix(result.strokes.count).map(\.samples))
        #expect(result.warns("line \(row + 1): the file is cut short"))
      }
    }
  }

  @Test func aTableIsNotTakenForCutWithoutCause() throws {
    let rows = "stroke,x,y,p\n0,1,2,1\n1,3,4,1\n"
    #expect(try read(rows + "1,5,6,1").isWhole && read(rows + "1,5,6\n").isWhole)
    #expect(refusal((rows + "Total").utf8).contains("line 4: x is empty"))
    #expect(try read(rows + "1,\"5").positions == [[[1, 2]]])
  }

  @Test func zerosThatACrashLeftAreACut() throws {
    let result = try readDrawing(from: bytes(as: "inkml").dropLast(20) + [0, 0, 0], file: "in")
    #expect(result.strokes.count == 3 && result.warns("cut short"))
  }

  @Test func aCutInsideAWideCharacterIsStillACut() throws {
    let text = String(decoding: try bytes(as: "json"), as: UTF8.self)
    let wide = Array(try #require(text.data(using: .utf16)))
    #expect(try readDrawing(from: wide.dropLast(21), file: "in").strokes.count == 3)
  }

  @Test(arguments: ["xournalpp-1.1.3.xopp", "zipped.xopp"])
  func aPackedNotebookCutAnywhereKeepsWholeStrokes(sample: String) throws {
    let expected = try readDrawing(at: samplePath("xournalpp-1.1.3.xopp")).samples
    let whole = try contents(of: samplePath(sample))
    #expect(try readDrawing(from: whole, file: "in").samples == expected)
    var counts: [Int] = []
    for length in stride(from: 4, to: whole.count, by: 13) {
      let part = Array(whole.prefix(length))
      guard let result = try? readDrawing(from: part, file: "a.xopp", pen: Pen(smoothing: .simple))
      else {
        #expect(counts.isEmpty && refusal(part, as: "a.xopp").contains("cut short"), "\(length)")
        continue
      }
      counts.append(result.strokes.count)
      #expect(result.samples == Array(expected.prefix(result.strokes.count)))
      #expect(result.warns("cut short") || result.samples == expected)
    }
    #expect(counts.first == 1 && counts == counts.sorted())
  }

  @Test func aDamagedZipIsNotTakenForACutOne() throws {
    var zip = try contents(of: samplePath("zipped.xopp"))
    zip[zip.count / 2] ^= 0x55
    #expect(refusal(zip) == "in: the zip data is damaged")
  }

  @Test(arguments: [
    ("a.rnote", "anything", "an Rnote document"), ("a.ONE", "anything", "a OneNote notebook"),
    ("in", "reMarkable .lines file, version=6", "a reMarkable notebook"),
    ("a.json", #"{"type": "excalidraw", "version": 2}"#, "an Excalidraw drawing"),
  ])
  func aFormatThatCannotBeReadIsNamed(file: String, text: String, title: String) {
    #expect(refusal(text.utf8, as: file).hasPrefix("\(file): this is \(title), which Nibline"))
  }

  @Test(arguments: [0.025, 75]) func inkMLWithoutUnitsGetsAReadableSize(unit: Double) throws {
    let traces = [100.0, 200, 300].map { left in
      "<trace>\(left * unit) \(unit), \((left + 20) * unit) \(41 * unit)</trace>"
    }
    let result = try read("<ink>\(traces.joined())</ink>")
    #expect(result.samples[0][0].position.length < 1e-9)
    #expect(result.samples[2][1].position.distance(to: Point(x: 220, y: 40)) < 1e-9)
    #expect(result.warns(unit < 1 ? "enlarged 40 times" : "reduced 75 times"))
  }

  @Test func inkMLThatHasUnitsOrIsReadableKeepsItsSize() throws {
    let format = #"<traceFormat><channel name="X" units="in"/><channel name="Y" units="in"/>"#
    let measured = try read("<ink>\(format)</traceFormat><trace>0 0, 0.03125 0</trace></ink>")
    #expect(measured.positions == [[[0, 0], [3, 0]]])
    #expect(
      try read("<ink><trace>5 5, 900 700</trace></ink>").positions == [[[5, 5], [900, 700]]])
  }

  @Test(arguments: ["", "\u{FEFF}"], 0...1)
  func aLetterAcrossTheEndOfTheHeadDoesNotHideTheFormat(mark: String, shift: Int) throws {
    let remark = String(repeating: " ", count: shift) + String(repeating: "é", count: 9000)
    let text = "\(mark)<ink><annotation>\(remark)</annotation><trace>1 2</trace></ink>"
    #expect(try read(text, as: "a.dat").positions == [[[1, 2]]])
  }

  @Test(arguments: [String.Encoding.utf8, .utf16, .utf16BigEndian, .utf32, .isoLatin1])
  func xmlOpensInAnyEncodingAndNoLetterIsGuessed(encoding: String.Encoding) throws {
    let text = """
      ```xml
      <?xml version="1.0" encoding="UTF-8"?><ink><trace brushRef="#é">1 2</trace></ink>
      ```
      """
    let result = try readDrawing(from: Array(try #require(text.data(using: encoding))), file: "in")
    let isNamed = encoding != .utf16BigEndian && encoding != .isoLatin1
    #expect(result.positions == [[[1, 2]]] && result.warns(isNamed ? "'#é'" : "'#\u{FFFD}'"))
  }

  @Test func aDeclarationNamesTheEncoding() throws {
    let head = #"<?xml version="1.0" encoding="windows-1250"?><ink><trace brushRef='#"#
    let bytes = Array(head.utf8) + [0xAF] + "'>1 2</trace></ink>".utf8
    #expect(try readDrawing(from: bytes, file: "in").warns("'#Ż'"))
  }

  @Test(arguments: [String.Encoding.utf16LittleEndian, .utf16BigEndian, .utf32BigEndian])
  func aWideLetterIsNeverTakenForMarkup(encoding: String.Encoding) throws {
    let text = "<ink><annotation>м☼</annotation><trace>1 2</trace></ink>"
    let bytes = Array(try #require(text.data(using: encoding)))
    #expect(try readDrawing(from: bytes, file: "in").positions == [[[1, 2]]])
  }
}
