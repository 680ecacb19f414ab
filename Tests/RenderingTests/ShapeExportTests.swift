import CairoKit
import Document
import Formats
import Ink
import Rendering
import Shapes
import Testing

private func box(_ kind: ShapeFigure.Kind, fill: Color? = nil) -> Item {
  Item(
    .shape(Shape(ShapeFigure(kind, from: .zero, to: Point(x: 160, y: 90)), pen: Pen(), fill: fill)))
}

/// Each kind of item that has a part in arranging, turned and stretched.
private var arranged: [Item] {
  let pixels = Picture(width: 30, height: 20, pixels: Array(repeating: 0xFF20_4080, count: 600))
  let photo = Item(underlay: pixels, centeredAt: Point(x: 60, y: 40))
  let map = Affine(stretching: 1.5, along: Point(x: 1, y: 0), about: .zero).then(
    Affine(turning: 0.4, about: .zero))
  let items = [
    photo.cropped(to: Rect(x: 50, y: 0, width: 99, height: 99)) ?? photo,
    box(.ellipse, fill: Color.ink.withOpacity(0.2)).labelled("Two words\nand more", size: 20),
    box(.arrow), box(.triangle), Item(text: "Ag", size: 40, color: .ink, at: Point(x: 20, y: 0)),
    Item(blackoutOf: Rect(x: 3, y: 4, width: 40, height: 9)), cutHighlight,
  ]
  return items.map { $0.applying(map) }
}

private var cutHighlight: Item {
  let points = [(0.0, 0.0, 20.0), (20, 20, 20), (80, 80, 20), (80, 0, 20), (0, 80, 20)]
  let sweep = Sweep(from: Point(x: 80, y: 40), to: Point(x: 80, y: 40), radius: 4)
  return sweep.remains(of: Item(through: points, color: Color.ink.withOpacity(0.5)))[0]
}

extension ExportTests {
  @Test(arguments: 0..<7) func arrangedItemsLookTheSameEverywhere(index: Int) throws {
    try expectSameAsScreen([arranged[index]], scale: 2)
  }

  @Test func arrangedItemsAreSavedWhole() throws {
    // A drawing restacks pictures, and numbers the items in the order that it is given them.
    let stacked = Drawing(items: [Item(.group(arranged)).recolored(.white)] + arranged).items
    let drawing = Drawing(items: stacked)
    let bytes = try export(drawing.items, as: "nibline")
    #expect(try readDrawing(from: bytes, file: "a").drawing.items == drawing.items)
  }

  @Test(arguments: ["png", "svg", "pdf"])
  func aCutHighlightIsEvenWhereItsPiecesCross(name: String) throws {
    let again = Sweep(from: Point(x: 80, y: 80), to: Point(x: 80, y: 80), radius: 4).remains(
      of: cutHighlight)
    let picture = try coverage(again, as: name)
    #expect((14..<70).allSatisfy { (127...129).contains(picture.alpha($0, $0)) })
    #expect(picture.alpha(30, 78) > 120 && picture.alpha(94, 54) == 0)
  }

  @Test func textStaysCentredAndWrapsToItsShape() throws {
    let labelled = box(.rectangle).labelled("HHH HHH HHH", size: 24)
    let wide = labelled.applying(Affine(stretching: 2, along: Point(x: 1, y: 0), about: .zero))
    for (item, count) in [
      (labelled, 2), (wide, 2), (wide.relabelled, 1),
      (wide.applying(Affine(turning: 1, about: .zero)).relabelled, 1),
    ] {
      let lines = [item].ungrouped.dropFirst()
      #expect(lines.count == count)
      #expect(lines.bounds.center.distance(to: try #require(item.figure).center) < 1.5)
    }
    #expect(labelled.labelled(" ", size: 24).asShape?.label == nil)
  }

  @Test func inkTextAndPicturesKeepTheirOrderInAPDF() throws {
    let red = Picture(width: 1, height: 1, pixels: [0xFFFF_0000])
    let blue = Color(hex: 0x0000FF)
    // More strokes than one thread takes at a time lie between the two pictures.
    let items =
      [Item(.picture(red), transform: Transform(scale: 40))]
      + (0..<300).map { _ in Item(through: [(10, 10, 12), (30, 10, 12)], color: blue) }
      + [Item(.picture(red), transform: Transform(scale: 16))]
      + [Item(text: "a", size: 9, color: .ink, at: Point(x: 20, y: 24))]
      + [Item(through: [(12, 12, 4)], color: blue)]
    let pdf = try export(items, as: "pdf")
    let ppm = try run(["pdftoppm", "-r", "72", "-"], input: pdf).suffix(3 * 48 * 48)
    let reds = [(30, 20), (24, 10), (7, 9), (12, 12)].map {
      ppm[ppm.startIndex + 3 * (48 * ($1 + 4) + $0 + 4)]
    }
    #expect(reds == [255, 0, 255, 0])
    #expect(try export(items, as: "pdf") == pdf)
  }

  @Test(arguments: [nil, PaperSize.a4]) func textInAPDFIsText(paper: PaperSize?) throws {
    let square = [
      PathElement.move(to: .zero), .line(to: Point(x: 400, y: 0)), .line(to: Point(x: 0, y: 128)),
      .close,
    ]
    let foreign = Item(
      .lettering(Lettering(text: "Elsewhere", color: .ink, outline: square)),
      transform: Transform(scale: 0.2, offset: Point(x: 0, y: 200)))
    let items = [
      box(.rectangle).labelled("Grüße (a)", size: 20),
      Item(text: "Note", size: 20, color: .ink, at: Point(x: 0, y: 120)), foreign,
    ]
    var options = WriteOptions()
    options.paper = paper
    let text = try run(["pdftotext", "-", "-"], input: export(items, as: "pdf", options))
    #expect(
      String(decoding: text, as: UTF8.self).split(whereSeparator: \.isWhitespace) == [
        "Grüße", "(a)", "Note", "Elsewhere",
      ])
  }
}
