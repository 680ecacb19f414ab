import CairoKit
import Document
import Formats
import Ink
import Testing
import ZlibKit

struct XournalTests {
  private func page(_ body: String, style: String = "plain") -> String {
    """
    <page width="600" height="888"><background type="solid" color="#ffffffff" style="\(style)"/>
    <layer>\(body)</layer></page>
    """
  }

  private func notebook(_ pages: String...) throws -> ReadResult {
    try read("<?xml version=\"1.0\"?>\n<xournal>\(pages.joined())</xournal>")
  }

  private func stroke(width: String, _ attributes: String = "") -> String {
    "<stroke width=\"\(width)\" \(attributes)>0 0 9 0 1.8e1 0</stroke>"
  }

  @Test func aFileSavedByXournalppOpens() throws {
    let result = try readDrawing(at: samplePath("xournalpp-1.1.3.xopp"))
    #expect(result.drawing.paper == .ruled && result.warnings == [])
    #expect(result.strokes.map(\.pen.color.css) == ["#3333cc", "#3333cc"])
    #expect(result.samples.allSatisfy { $0.count > 10 && $0[0].pressure != nil })
  }

  @Test func pointsBecomePixelsAndPagesStack() throws {
    let result = try notebook(
      page(stroke(width: "3", #"color="blue""#) + "<text>a</text><image/>", style: "graph"),
      page(stroke(width: "3", ##"tool="highlighter" color="#ffff007f""##)))
    #expect(
      result.positions == [[[0, 0], [12, 0], [24, 0]], [[0, 1200], [12, 1200], [24, 1200]]])
    #expect(result.strokes.map(\.pen.color.css) == ["#3333cc", "#ffff0078"])
    #expect(result.strokes[0].pen.nib == Nib(width: 4, isConstant: true))
    #expect(result.drawing.paper == .grid)
    #expect(result.warns("skipped text that has no place") && result.warns("skipped a picture"))
  }

  @Test func textKeepsItsPlaceSizeColourAndDepth() throws {
    let text =
      ##"<text font="Sans" size="18" x="30" y="60,0" color="#ff0000ff">a &lt; b\##nc</text>"##
    let items = try notebook(page(""), page(stroke(width: "1") + text + stroke(width: "1")))
      .drawing.items
    #expect(items.map(\.lettering?.text) == [nil, "a < b\nc", nil])
    #expect(items[1].lettering?.color.css == "#ff0000")
    #expect(items[1].transform.offset == Point(x: 40, y: 1280))
    #expect(abs(items[1].transform.scale * Item.letteringSize - 24) < 1e-9)
  }

  @Test func eachSegmentKeepsItsOwnWidth() throws {
    let stroke = try notebook(page(stroke(width: "6 0.75 6"))).strokes[0]
    #expect(stroke.samples.map(\.pressure) == [0.125, 1, 1])
    #expect(
      stroke.curve.segments.first?.startWidth == 1 && stroke.curve.segments.last?.endWidth == 8)
  }

  @Test func aRuledShapeKeepsItsCorners() throws {
    let result = try notebook(page(#"<stroke width="1">0 0 90 0 90 90 0 90 0 0</stroke>"#))
    #expect(
      result.strokes[0].curve.flattened(tolerance: 0.01).map(\.center)
        == result.samples[0].map(\.position))
  }

  @Test func unknownPaperDoesNotFailTheImport() throws {
    let result = try notebook(page(stroke(width: "1"), style: "hexagons"))
    #expect(result.strokes.count == 1 && result.warns("'hexagons'"))
  }

  @Test func aHairlineIsStoredWideEnoughToSeeAndToErase() throws {
    let result = try notebook(page(stroke(width: "0.0001")))
    #expect(
      result.strokes[0].curve.segments.allSatisfy { $0.startWidth == 0.25 && $0.endWidth == 0.25 })
    #expect(result.drawing.items(in: Rect(center: Point(x: 12, y: 0), radius: 0.1)).count == 1)
    #expect(result.warns("thinner than 0.25 px"))
  }

  @Test func aWidthThatIsNotANumberCostsOnlyAWarning() throws {
    let result = try notebook(page(stroke(width: "2 1 nan") + stroke(width: "3")))
    #expect(result.strokes.count == 2 && result.warns("widths are not numbers"))
    #expect(result.strokes[0].curve.segments.allSatisfy { abs($0.endWidth - 4.0 / 3) < 0.001 })
  }

  @Test func brokenGzipIsNamed() throws {
    var bytes = try contents(of: samplePath("xournalpp-1.1.3.xopp"))
    bytes[bytes.count - 6] ^= 1
    #expect(refusal(bytes) == "in: the gzip data is damaged")
  }

  @Test func unpackingStopsAtItsLimit() throws {
    let plain = [UInt8](repeating: 7, count: 200_000)
    #expect(try unpack(pack(plain)[...], limit: plain.count) == plain)
    #expect(throws: UnpackFailure.tooLarge) { try unpack(pack(plain)[...], limit: plain.count - 1) }
  }
}
