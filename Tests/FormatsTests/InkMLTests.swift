import Document
import Formats
import Ink
import Testing

struct InkMLTests {
  @Test func tracesTakeTheirContextAndBrushFromTheGroupsRoundThem() throws {
    let result = try readDrawing(at: samplePath("contexts.inkml"))
    #expect(
      result.positions == [[[10, 10], [11, 11], [12, 12.5], [13, 13.5]], [[1, 2], [10, 2]]])
    #expect(result.samples[0].map(\.pressure) == [0.5, 0.5, 0.475, 0.45])
    #expect(result.samples[0].map(\.time) == [1000, 1250, 1500, 1750])
    #expect(result.strokes.map(\.pen.color.css) == ["#ed1c2480", Color.ink.css])
    #expect(result.strokes.map(\.pen.nib.width) == [9.6, 3])
    #expect(result.warns("in the air") && result.warns("channels 'B1'") && result.warns("no times"))
  }

  @Test func aFormatOutsideDefinitionsAppliesToWhatFollows() throws {
    let result = try read(
      """
      <paper><ink><trace>1 2</trace>
      <traceFormat><channel name="Y" orientation="-ve"/><channel name="X" units="pc"/></traceFormat>
      <trace brushRef="#lost">1 2 3</trace></ink></paper>
      """)
    #expect(result.positions == [[[1, 2]], [[32, -1]]])
    #expect(result.warns("'#lost' is used but not defined") && result.warns("no channel describes"))
  }

  @Test(arguments: [
    (#"<annotationXML><context rotatedBoundingBox="0,0"/></annotationXML>"#, 32_767), ("", 1000),
  ])
  func officeStoresHundredthsOfAMillimetre(annotation: String, most: Int) throws {
    let result = try read(
      """
      <ink><context><inkSource><traceFormat><channel name="X" type="integer" max="\(most)"/>
      <channel name="Y" type="integer"/></traceFormat><channelProperties>
      <channelProperty channel="X" name="resolution" value="40" units="1/cm"/>
      <channelProperty channel="Y" name="resolution" value="30" units="1/cm"/>
      </channelProperties></inkSource></context>\(annotation)<trace>2540 2540</trace></ink>
      """)
    #expect(result.samples[0][0].position.distance(to: Point(x: 96, y: 96)) < 1e-9)
  }

  @Test(arguments: [
    ("<svg/>", "not InkML: there is no ink element"),
    ("<ink>\n<trace>1 2</ink>", "line 2: the XML is damaged: mismatched tag"),
    ("<ink><trace>1 2,3</trace></ink>", "line 1: a point of the trace has 1 of the 2 values"),
    ("<ink><trace>1 nan</trace></ink>", "line 1: expected a number in the trace, but found 'nan'"),
    ("<ink><trace>1 1e9</trace></ink>", "the coordinate 1000000000.0 is beyond the limit"),
    ("<ink><traceFormat/><trace>1</trace></ink>", "line 1: the trace's format has no X and Y"),
    (#"<!DOCTYPE ink [<!ENTITY a "1 2">]><ink>&a;</ink>"#, "line 1: it declares XML entities"),
    (#"<!DOCTYPE ink [<!ENTITY a SYSTEM "b.xml">]><ink/>"#, "line 1: it declares XML entities"),
    ("<ink>" + String(repeating: "<traceGroup>", count: 64), "line 1: more than the limit of 64"),
  ])
  func aFlawIsNamedWithItsLine(text: String, message: String) {
    #expect(refusal(text.utf8).hasPrefix("in: \(message)"))
  }
}
