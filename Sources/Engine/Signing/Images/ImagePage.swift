import CairoKit
import Document
import Ink
import POSIXKit
import QPDFKit
import Shapes

/// An image as a PDF of one page.
struct ImagePage {
  /// In points. A camera's 72 pixels to the inch would make a poster of every photo.
  private static let longestPage: Double = 1224
  private static let longSideOfA4: Double = 842

  let image: OrientedImage
  /// The image as a grey or RGB JPEG file, which goes in as it is.
  let jpeg: [UInt8]?

  private var size: Rect {
    let density = image.pixelsPerInch.min() > 0 ? image.pixelsPerInch : SIMD2(repeating: 96)
    let stated = Rect(
      width: 72 * Double(image.width) / density.x, height: 72 * Double(image.height) / density.y)
    let side = max(stated.width, stated.height)
    return side > Self.longestPage
      ? Transform(scale: Self.longSideOfA4 / side).apply(stated) : stated
  }

  func bytes() throws(PDFFile.Failure) -> [UInt8] {
    guard let blank = Canvas.pdf(width: size.width, height: size.height, draw: { $0.endPage() })
    else {
      throw .unreadable(localized("Cairo cannot make the pages"))
    }
    let file = try PDFFile(bytes: blank, password: [])
    let changes = PDFChanges(to: file)
    for page in try file.pages().map(PDFPage.init) {
      if let jpeg {
        page.replaceContent(
          with: add(jpeg, to: changes), placement: .uprightImage.then(image.orientation.toDisplay),
          changes: changes)
      } else {
        page.replaceContent(with: changes.addImage(onWhite: image.picture), changes: changes)
      }
    }
    file.trailer.set("Info", to: nil)
    return try file.rewritten(keepingEncryption: false)
  }

  private func add(_ jpeg: [UInt8], to changes: PDFChanges) -> PDFObject {
    let raster = image.raster
    var colors = PDFValue.name(raster.model == .gray ? "DeviceGray" : "DeviceRGB")
    if !raster.profile.isEmpty {
      let profile = changes.addStream(
        raster.profile, entries: ["N": .integer(raster.model.rawValue)])
      colors = .array([.name("ICCBased"), .object(profile)])
    }
    return changes.file.addStream(
      jpeg,
      entries: [
        "Type": .name("XObject"), "Subtype": .name("Image"), "BitsPerComponent": .integer(8),
        "Width": .integer(raster.width), "Height": .integer(raster.height), "ColorSpace": colors,
        "Filter": .name("DCTDecode"),
      ])
  }
}
