import Document
import Formats
import Foundation
import Ink
import Lab
import Testing

private let clean = "stroke,t,x,y,pressure\n3,0,1.5,2,0.25\n3,8,4,5.5,0.5\n9,100,7,8,\n"
private let expected = [
  [Sample(x: 1.5, y: 2, time: 0, pressure: 0.25), Sample(x: 4, y: 5.5, time: 8, pressure: 0.5)],
  [Sample(x: 7, y: 8, time: 100)],
]

struct CSVTests {
  @Test(arguments: [
    clean, clean.replacing("\n", with: "\r\n"), clean.replacing("\n", with: "\r"),
    clean.replacing(",", with: "\t"), clean.replacing(",", with: " , "),
    clean.replacing(",", with: "  "), clean.replacing("\n", with: ",,\n,,,\n \n"),
    clean.replacing(",", with: ";").replacing(".", with: ","), clean.uppercased(),
    "\u{FEFF}sep=,\nMy x and y data\n\n\"Exported, today\",1\n" + clean, "```csv\n\(clean)```\n",
    "# " + clean.replacing("9,100", with: "# the dot\n9,100"),
    "Force,Y (px),X (px),Time [s],stroke_id\n.25,2,1.5,0,3\n.5,5.5,4,0.008,3\nNaN,8,7,1e-1,9.0",
    ",stroke,t,x,y,p,note\n,,ms,px,px,,\n0,3,0,\"1,5\",2,\"0,25\",\"a \"\"b\"\",\nc\"\n"
      + "1,,8,4,\"5,5\",\"0,5\",\n2,9,100,7,8,,é",
  ])
  func aFileAsPeopleSaveItGivesWhatACleanOneDoes(text: String) throws {
    let result = try read(text)
    #expect(result.samples == expected)
    #expect(result.strokes.map(\.number) == [3, 9])
    #expect(result.warnings == [])
  }

  @Test(arguments: [
    String.Encoding.utf16, .utf16BigEndian, .utf16LittleEndian, .utf32, .utf32BigEndian,
    .utf32LittleEndian, .isoLatin1,
  ])
  func anyEncodingWillDo(encoding: String.Encoding) throws {
    let bytes = Array(try #require(("Tracé n° 1\n" + clean).data(using: encoding)))
    #expect(try readDrawing(from: bytes, file: "in").samples == expected)
  }

  @Test(arguments: [
    ("1,2\n3,4", "no row names the columns x and y"),
    ("x,y,X\n1,2,3", "2 columns are named 'x'"),
    ("x,y\r\n1,2\r\n\r\n3,four", "line 4: y is 'four', which is not a number"),
    ("x,y\nNaN,2", "line 2: x is 'NaN', which is not a number"),
    ("x,y\n#N/A,2", "line 2: x is '#N/A', which is not a number"),
    ("x,y\n1", "line 2: y is empty"),
    ("x,y\n1,5,2,5", "line 2: 4 cells under 2 column names; decimal commas need"),
    ("x;y\n1,5;2\n1.234;3", "line 3: '1,5' and '1.234' use different decimal marks"),
    ("x,y\n\"1,234\",2", "'1,234' may be thousands or a fraction"),
    ("x;y\n1.234,5;2", "line 2: x is '1.234,5', which is not a number; remove any thousands"),
    ("t,x,y\n0,1,2\n,3,4", "line 3: some rows have a time and some have none"),
    ("x,y\n\"1,2\n3,4", "line 2: a quote is never closed"),
    ("x,y\n1,1e8", "line 2: the coordinate 100000000.0 is beyond the limit of ±10,000,000"),
    ("x,y\n1,1e999", "line 2: a coordinate is not a number"),
    (
      "x,y\n" + String(repeating: "1e7,0\n-1e7,0\n", count: 14),
      "more than the limit of 500,000,000"
    ),
    ("x,y\n1,2" + String(repeating: ",", count: 1000), "line 2: more than the limit of 1,000 col"),
  ])
  func aFlawIsNamedWithItsLine(text: String, message: String) {
    #expect(refusal(text.utf8, as: "a.CSV").hasPrefix("a.CSV: \(message)"))
  }

  @Test func withoutStrokesOrTimesZeroPressureSplitsAndTheRateIsEven() throws {
    let result = try read("x,y,p\n0,0,0\n1,0,512\n2,0,1023\n3,0,0\n4,0,0\n5,0,100")
    #expect(result.positions == [[[1, 0], [2, 0]], [[5, 0]]])
    #expect(result.samples[0].map(\.pressure) == [512.0 / 1023, 1])
    #expect(result.samples.map { $0.map(\.time) } == [[0, 8], [208]])
    #expect(result.warns("125 samples a second") && result.warns("1023 as full pressure"))
  }

  @Test func aSpreadsheetsFileOpens() throws {
    let result = try readDrawing(at: samplePath("spreadsheet.csv"))
    #expect(result.positions == [[[10.5, 20], [14, 26.25], [30, 4]], [[40, 26]]])
  }

  @Test func aPenThatNeverShowsPressureStillDraws() throws {
    #expect(try read("x,y,p\n0,0,0\n1,0,0").positions == [[[0, 0], [1, 0]]])
  }

  @Test func timesInSecondsAreNoticed() throws {
    let result = try read("t,x,y\n0,0,0\n0.015625,1,0")
    #expect(result.samples[0].map(\.time) == [0, 15.625])
    #expect(result.warns("seconds"))
  }

  @Test func aNumberThatComesBackIsTheSameStrokeUnlessTimeWentBack() throws {
    let fingers = try read("stroke,t,x,y\n0,0,0,0\n1,0,9,9\n0,8,1,0\n1,8,8,9")
    #expect(fingers.positions == [[[0, 0], [1, 0]], [[9, 9], [8, 9]]])
    #expect(try read("stroke,t,x,y\n0,5,0,0\n1,9,9,9\n0,0,1,0").strokes.count == 3)
  }

  @Test func samplesAreWrittenOnTheSheetUnderDistinctNumbers() throws {
    let items = try read(clean).drawing.items
    #expect(try FileFormat.csv.text(of: Drawing(items: items)) == clean)
    let moved = Item(.group([items[1]]), transform: Transform(scale: 2, offset: Point(x: 1, y: 0)))
    #expect(
      try FileFormat.csv.text(of: Drawing(items: items + [moved])) == clean + "0,100,15,16,\n")
  }

  @Test func theCentreLineKeepsNumbersAndScalesWidths() throws {
    let pen = Pen(nib: Nib(width: 3, isConstant: true), smoothing: .simple)
    let stroke = Stroke(samples: expected[0], pen: pen, number: 3)
    let drawing = Drawing(items: [Item(.stroke(stroke), transform: Transform(scale: 2))])
    #expect(try centerLineCSV(drawing) == Array("stroke,x,y,width\n3,3,4,6\n3,8,11,6\n".utf8))
  }

  @Test func numbersAreReadAsTheStandardLibraryReadsThem() throws {
    var random = SeededGenerator(seed: 1)
    let texts = (0..<3000).map { index in
      let digits = String(random.next() >> (index % 24))
      return "\(digits.prefix(index % 7)).\(digits.dropFirst(index % 7))e-\(index % 5)"
    }
    let rows = texts.map { "\($0),0,0\n" }.joined()
    let result = try readDrawing(
      from: Array("t_ms,x,y\n\(rows)".utf8), file: "in", pen: Pen(smoothing: .simple))
    #expect(result.samples[0].map(\.time) == texts.map { Double($0) })
  }
}
