import ImageKit
import Signing

/// Word boxes as `pdftotext` prints them, then a zero byte, then pictures as `pdftoppm` does.
func surveyPages(_ bytes: [UInt8]) {
  let parts = bytes.split(separator: 0, maxSplits: 1, omittingEmptySubsequences: false)
  let text = DocumentText(wordBoxes: Array(parts[0]), longSides: [792])
  for match in text.matches(of: "si") { precondition(!match.boxes.isEmpty, "A match is nowhere") }
  for picture in GrayImage.images(inPGM: Array(parts.last ?? [])) {
    for place in PageSurvey(page: 0, picture: picture, text: text).places {
      precondition(!place.box.isEmpty, "A place has no room")
    }
  }
}

func readExif(_ bytes: [UInt8]) {
  _ = PixbufFormat(recognizing: bytes)
  for exif in [Exif(bytes), Exif(ofWebP: bytes)] {
    _ = exif.orientation
    precondition(exif.pixelsPerInch?.min() ?? 1 >= 1, "A resolution is not positive")
  }
}
