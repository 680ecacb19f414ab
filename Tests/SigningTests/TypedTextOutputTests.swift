import CairoKit
import Document
import Formats
import Ink
import POSIXKit
import Rendering
import Signing
import Testing

@Suite struct TypedTextOutputTests {
  @Test(arguments: [false, true]) func pagesBreakBetweenLines(isGrouped: Bool) throws {
    let lines = (1...90).map { "line\($0)" }
    let text = Item(text: lines.joined(separator: "\n"), size: 17, color: .ink, at: .zero)
    let work = Work(
      Drawing(items: [
        isGrouped ? Item(.group([text, line(slope.map { $0 + Point(x: 200, y: 0) })])) : text
      ]))
    let printout = try Output(of: work, as: .print(.a4), to: "a.pdf")
    let found = try ChildProcess(["pdftotext", "-", "-"], input: printout.bytes).wait().output
    #expect(
      String(decoding: found, as: UTF8.self).split(whereSeparator: \.isWhitespace).map(String.init)
        == lines)
    let pages = try SignableDocument(bytes: printout.bytes, path: "a.pdf")
    let rows = try (0..<printout.pageCount).map { page in
      let picture = try pages.render(page: page, scale: 1, region: Rect(width: 150, height: 841))
      let isInked = (0..<picture.height).map { y in
        (0..<picture.width).contains { picture[$0, y] & 0xFF < 128 }
      }
      return zip(isInked, isInked.dropFirst()).count { !$0 && $1 }
    }
    #expect(rows.count > 1 && rows.reduce(0, +) == 90)
  }

  @Test(arguments: FileFormat.pictures.map(\.name)) func anEmojiKeepsItsColour(name: String) throws
  {
    let work = Work(Drawing(items: [Item(text: "a😀b", size: 40, color: .ink, at: .zero)]))
    let bytes = try Output(
      of: work, as: .file(#require(FileFormat.writing(path: "a.\(name)"))), to: name
    ).bytes
    let picture =
      name == "pdf"
      ? try SignableDocument(bytes: bytes, path: name).render(
        page: 0, scale: 1.5, region: Rect(width: 200, height: 100))
      : try readWholePicture(from: bytes, file: name)
    let yellow = picture.pixels.count {
      $0.channels[2] > 200 && $0.channels[1] > 150 && $0.channels[0] < 110
    }
    #expect(yellow > 300)
  }

  @Test func hidingCutsTextLetterByLetter() throws {
    let text = Item(text: "Name: Lovelace", size: 20, color: .ink, at: .zero)
    let start = Item(text: "Name:", size: 20, color: .ink, at: .zero).bounds.maxX + 2
    var drawing = Drawing(items: [text])
    drawing.apply(drawing.edit(.hide, Rect(x: start, y: -10, width: 300, height: 50)))
    for format in FileFormat.pictures.dropFirst() + [.nibline] {
      let all = try everything(in: Output(of: Work(drawing), as: .file(format), to: "a").bytes)
      #expect(all.offset(of: "Name") != nil && all.offset(of: "ovelace") == nil, "\(format.name)")
    }
  }
}
