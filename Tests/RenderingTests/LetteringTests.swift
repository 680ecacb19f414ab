import CairoKit
import Document
import Ink
import Testing

@Test func aLongLineOfTextKeepsEveryGlyph() {
  let text = String(repeating: "signed ", count: 20) + "here"
  let item = Item(text: text, size: 12, color: .ink, at: .zero)
  #expect(abs(item.bounds.maxX - TextLayout(text, size: 12).bounds.width) < 6)
}
