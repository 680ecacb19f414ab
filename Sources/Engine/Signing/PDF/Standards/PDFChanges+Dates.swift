import POSIXKit
import QPDFKit

extension PDFChanges {
  /// Records when the document changed, in both places that say so, which must agree (14.3.4).
  func setModificationDate(_ time: LocalTime, conformance: Conformance) {
    let zone = time.formatted("%z")
    let hours = zone.dropLast(2)
    let minutes = zone.suffix(2)
    let metadata = file.catalog["Metadata"]
    if metadata.isStream {
      var packet = XMPPacket(metadata.streamData(decoded: true) ?? [])
      let date = time.formatted("%Y-%m-%dT%H:%M:%S") + "\(hours):\(minutes)"
      guard packet.setModificationDate(date) else { return }
      // Not packed, so that programs that know nothing of PDF can find it.
      let entries: [String: PDFValue] = ["Type": .name("Metadata"), "Subtype": .name("XML")]
      let stream = touch(file.addStream(packet.bytes, entries: entries))
      touch(file.catalog).set("Metadata", to: .object(stream))
    }
    let old = file.trailer["Info"]
    // PDF/A-4 wants the XMP data alone.
    guard old.isDictionary || conformance.archivalPart != 4 else { return }
    if !old.isDictionary { file.trailer.set("Info", to: .object(add([:]))) }
    touch(file.trailer["Info"])
      .set("ModDate", to: .text(time.formatted("D:%Y%m%d%H%M%S") + "\(hours)'\(minutes)'"))
  }
}
