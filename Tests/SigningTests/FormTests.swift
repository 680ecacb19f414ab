import CairoKit
import Document
import Ink
import POSIXKit
import Rendering
import TestSupport
import Testing

@testable import Signing

/// A field on a page of `makePDF`, with its box measured from the top left.
private func widget(_ name: String, _ entries: String = "/FT /Tx", at box: Rect = nameBox) -> String
{
  let corners = "\(box.minX) \(200 - box.maxY) \(box.maxX) \(200 - box.minY)"
  return "<< /Subtype /Widget /F 4 /T (\(name)) /Rect [\(corners)] /DA (/Helv 10 Tf) \(entries) >>"
}

private let nameBox = Rect(x: 10, y: 100, width: 80, height: 40)
private let oneField = makePDF(pages: ["/Annots [\(widget("name"))]", ""])

@Suite struct FormTests {
  private let scratch: TemporaryFolder

  init() throws { scratch = try TemporaryFolder() }

  private func open(_ bytes: [UInt8], password: String? = nil) throws -> SignableDocument {
    try SignableDocument(path: scratch.write(bytes, to: "in.pdf"), password: password)
  }

  private func preview(_ document: SignableDocument) throws -> Picture {
    try document.render(page: 0, scale: 4, region: Rect(width: 800, height: 800))
  }

  @Test func fieldsComeInTheOrderThatThePageAsksFor() throws {
    let widgets = [("c", 10.0, 50.0), ("b", 50, 9), ("a", 10, 10)].map {
      widget($0, at: Rect(x: $1, y: $2, width: 30, height: 10))
    }
    let hidden = widget("h").replacing("/F 4", with: "/F 2")
    for (rule, order) in [("", "cba"), ("/Tabs /R", "abc"), ("/Tabs /C", "acb")] {
      let document = try open(makePDF(pages: ["\(rule) /Annots [\(widgets.joined()) \(hidden)]"]))
      #expect(document.formFields.map(\.name).joined() == order)
    }
  }

  @Test(arguments: [
    ("/FT /Tx", "Zoë", ""), ("/FT /Tx /Q 2 /Ff 4096", "12 High Street, London", ""),
    ("/FT /Tx /Ff 16777216 /MaxLen 4", "123", ""), ("/FT /Btn", "true", ""),
    ("/FT /Ch /Opt [(a) (b)] /Ff 131072", "b", ""), ("/FT /Tx", "Ada", "/Rotate 90"),
  ])
  func theScreenShowsAValueAsTheFileDoes(entries: String, value: String, page: String) throws {
    let document = try open(makePDF(pages: ["\(page) /Annots [\(widget("a", entries))]"]))
    let surface = try #require(Surface(try preview(document)))
    let items = document.formFields[0].layout(of: value).items
    surface.draw(items, transform: Transform(scale: 4), clip: surface.bounds)
    let filled = try open(document.signed(with: [], fieldValues: ["a": value], as: "o.pdf").bytes)
    #expect(filled.formFields.map(\.value) == [value])
    #expect(!surface.picture.darkBounds.isEmpty)
    #expect(try preview(filled).darkBounds.isWithin(2, of: surface.picture.darkBounds))
    #expect(try preview(filled.showing(fieldValues: ["a": ""])).darkBounds.isEmpty)
  }

  @Test func aCertifiedFileSaysBeforehandWhatWouldBreakIt() throws {
    let text = String(decoding: oneField, as: UTF8.self)
    // That shifts every offset, so it is the repaired file that is opened.
    let sealed = text.replacing(
      "/Type /Catalog /Pages 2 0 R", with: "/Perms<</DocMDP<<>>>>/Pages 2 0 R")
    let document = try open(open(Array(sealed.utf8)).poppler?.bytes ?? [])
    #expect(
      try document.signed(with: [], fieldValues: ["name": "Ada"], as: "o.pdf").objections == [])
    let breach = try document.signed(with: [line(slope)], as: "o.pdf").objections.first?.cause
    #expect(breach?.hasSuffix("it allows only form filling") == true)
  }

  @Test func aCopyIsReadBack() throws {
    let document = try open(oneField)
    let source = try #require(document.pdf)
    let copy = try document.signed(with: [], fieldValues: ["name": "Ada"], as: "o.pdf").bytes
    #expect(source.flaw(in: copy, given: ["name": "Ada"]) == nil)
    #expect(source.flaw(in: copy, given: ["name": "Eve"]) == "field 'name' does not hold its value")
    #expect(source.flaw(in: Array(copy.dropLast(30)), given: ["name": "Ada"]) != nil)
  }

  @Test func signingCanBeCancelled() throws {
    let progress = Progress()
    progress.cancel()
    let document = try open(oneField)
    #expect(throws: Cancelled.self) {
      try document.signed(with: [line(slope)], as: "o.pdf", progress: progress)
    }
  }

  @Test func textThatRunsOverTheEdgeIsReported() throws {
    let text = Item(text: "Lovelace", size: 11, color: .ink, at: Point(x: 80, y: 10))
    let objections = try open(oneField).signed(with: [text], as: "o.pdf").objections
    #expect(objections.map(\.cause) == ["page 1: the edge cuts off part of the ink"])
  }

  @Test func textFromOtherFontsKeepsItsLookAndCanBeFound() throws {
    let square = Rect(x: 10, y: 10, width: 40, height: 10).corners
    let outline = [PathElement.move(to: square[0])] + square.dropFirst().map { .line(to: $0) }
    let foreign = Item(.lettering(Lettering(text: "Ada", color: .black, outline: outline)))
    let typed = Item(
      .group([Item](typedSignature: "King")),
      transform: Transform(scale: 0.2, offset: Point(x: 10, y: 230)))
    let bytes = try open(oneField).signed(with: [foreign, typed], as: "o.pdf").bytes
    #expect(try preview(open(bytes)).darkBounds == Rect(x: 40, y: 40, width: 160, height: 40))
    #expect(
      try output(of: ["pdftotext", "-", "-"], given: bytes).split(whereSeparator: \.isWhitespace)
        == ["Ada", "King"])
    #expect(try output(of: ["pdffonts", "-"], given: bytes).contains("DancingScript"))
  }

  @Test func aHighlighterLeavesBlackPrintBlackOnScreen() throws {
    let page = try #require(
      Surface(Picture(width: 3, height: 1, pixels: [0xFF00_0000, .max, 0xFF00_0000])))
    page.overprint(page.bounds) { layer, _ in
      let canvas = Canvas(layer)
      canvas.fill(Rect(width: 2, height: 1), with: Color(red: 255, green: 255, blue: 0, alpha: 102))
      canvas.fill(Rect(x: 2, width: 1, height: 1), with: .white)
    }
    #expect(page.picture.pixels == [0xFF00_0000, 0xFFFF_FF99, .max])
  }

  private func output(of command: [String], given input: [UInt8]) throws -> String {
    String(decoding: try ChildProcess(command, input: input).wait().output, as: UTF8.self)
  }
}
