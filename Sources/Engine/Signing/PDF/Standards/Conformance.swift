import QPDFKit

/// The standards that a file claims to meet, and what they ask of anything that is added.
struct Conformance {
  /// sRGB, as near as PDF can say it without a profile.
  private static var calibratedRGB: PDFValue {
    let primaries = [0.4124, 0.2126, 0.0193, 0.3576, 0.7152, 0.1192, 0.1805, 0.0722, 0.9505]
    return .array([
      .name("CalRGB"),
      .dictionary([
        "WhitePoint": .array([0.9505, 1, 1.089].map(PDFValue.real)),
        "Gamma": .array([2.2, 2.2, 2.2].map(PDFValue.real)),
        "Matrix": .array(primaries.map(PDFValue.real)),
      ]),
    ])
  }

  /// Which part of PDF/A, if any.
  let archivalPart: Int?
  /// Whether it is PDF/UA.
  let isAccessible: Bool
  /// How many colours the device has that it is meant for. Nil if it names none.
  private let outputChannels: Int?

  init(of file: PDFFile) {
    let packet = XMPPacket(file.catalog["Metadata"].streamData(decoded: true) ?? [])
    archivalPart = packet.value(of: "pdfaid:part").flatMap { Int($0.filter(\.isNumber)) }
    isAccessible = packet.value(of: "pdfuaid:part") != nil
    outputChannels =
      file.catalog["OutputIntents"].elements.lazy
      .compactMap { $0["DestOutputProfile"].dictionary["N"].integer }.first
  }

  var allowsTransparency: Bool { archivalPart != 1 }

  /// What content in RGB needs: PDF/A takes that for granted only if the output device is RGB.
  var colorResources: Resources {
    guard archivalPart != nil, outputChannels != 3 else { return [:] }
    return ["ColorSpace": ["DefaultRGB": Self.calibratedRGB]]
  }

  /// The group that a page with transparency needs, where no output device says how to blend.
  var blendingGroup: PDFValue? {
    guard archivalPart != nil, allowsTransparency, outputChannels == nil else { return nil }
    return .dictionary(["S": .name("Transparency"), "CS": Self.calibratedRGB])
  }
}
