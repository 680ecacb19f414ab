import Document
import Formats
import Ink
import Testing

struct SignaturePadTests {
  @Test func version2IsBareArraysAndMayEndWithAStalePoint() throws {
    let result = try read(
      """
      [[{"x":-1,"y":2,"time":1700000000000,"color":"red"},{"x":3,"y":4,"time":1700000000016},
        {"x":-1,"y":2,"time":1700000000000}], []]
      """)
    #expect(
      result.samples == [
        [Sample(x: -1, y: 2, time: 1.7e12), Sample(x: 3, y: 4, time: 1.7e12 + 16)]
      ])
    #expect(result.strokes[0].pen.color == Color(hex: 0xFF0000))
  }

  @Test func version3HasAColourForEachStroke() throws {
    let result = try read(
      #"[{"color":"rgb(0, 0, \u0032\u00355)","points":[{"time":1,"x":1,"y":2}]}]"#)
    #expect(result.strokes.map(\.pen.color) == [Color(hex: 0x0000FF)])
  }

  @Test func version5HasRadiiPressureAndErasers() throws {
    let result = try readDrawing(at: samplePath("signature-pad.json"))
    #expect(result.samples.map { $0.map(\.pressure) } == [[nil, nil, nil], [0.25, 0.75], [nil]])
    #expect(
      result.strokes.map(\.pen.nib) == [
        Nib(width: 3), Nib(width: 8, isConstant: true), Nib(width: 10),
      ])
    #expect(result.warns("skipped eraser strokes") && result.warnings.count == 1)
  }

  @Test func handEditingIsForgiven() throws {
    let result = try read(
      """
      // my signature
      [{"Points": [{"X": "1.5", "y": 2e0, "time": 0, /* new */ "tilt": [1, {"a": null}, true]},],
        "penColor": "bluish"},]
      """)
    #expect(result.positions == [[[1.5, 2]]])
    #expect(result.warnings == ["in: 'bluish' is not a colour; using #1b1d24"])
  }

  @Test(arguments: [
    (#"{"data": []}"#, "line 1: expected the array of strokes"),
    (#"[{"name": "x"}]"#, "line 1: a stroke has no \"points\""),
    ("[[\n{\"x\": NaN}]]", "line 2: expected a number, but found 'NaN}]]'"),
    (#"[[{"x": 1, "y": null}]]"#, "line 1: a point has no y"),
    (#"[[{"x": 1, "y": 2}"#, "line 1: the file is cut short before any stroke ends"),
    (#"[{"color": "re"#, "line 1: the file is cut short before any stroke ends"),
    ("[] []", "line 1: expected the end of the file"),
    (#"[{"a":"# + String(repeating: "[", count: 9999), "line 1: more than the limit of 64 levels"),
  ])
  func aFlawIsNamedWithItsLine(text: String, message: String) {
    #expect(refusal(text.utf8, as: "a.json").hasPrefix("a.json: \(message)"))
  }
}
