import Document

/// The colours and widths that are one click away.
package struct Palette {
  package static let blue = Color(hex: 0x1D4ED8)
  package static let red = Color(hex: 0xD92D20)

  package static let pen = Palette(
    colors: [
      (tr("Black"), .ink), (tr("Blue"), blue), (tr("Red"), red),
      (tr("Green"), Color(hex: 0x15803D)), (tr("Orange"), Color(hex: 0xEA7A0C)),
      (tr("Purple"), Color(hex: 0x8B3FD9)), (tr("White"), .white),
    ],
    widths: [(tr("Fine"), 1.5), (tr("Medium"), 2.5), (tr("Broad"), 5)])

  package static let highlighter = Palette(
    colors: [
      (tr("Yellow"), 0xFFD60A), (tr("Sky"), 0x38BDF8), (tr("Pink"), 0xFB6FA9),
      (tr("Lime"), 0x6FDC4B), (tr("Peach"), 0xFF9F45), (tr("Lilac"), 0xB18CFF),
    ].map { ($0, Color(hex: $1).withOpacity(0.42)) },
    widths: [(tr("Fine"), 10), (tr("Medium"), 18), (tr("Broad"), 30)])

  package let colors: [(title: Wording, color: Color)]
  package let widths: [(title: Wording, width: Double)]
}
