import Document
import Ink
import Shapes

/// All of a picture but its pixels, which another picture may hold for it.
struct PictureSetting: Sendable {
  static let flagCount: Int = 3

  var role: Picture.Role = .stamp
  var frame: Affine = .identity
  var uncropped: Rect?

  var flags: Flags { Flags(role != .stamp, frame != .identity, uncropped != nil) }

  func applied(to pixels: Picture) -> Picture {
    var picture = pixels
    picture.role = role
    picture.frame = frame
    picture.uncropped = uncropped
    return picture
  }
}

extension PictureSetting {
  init(of picture: Picture) {
    self.init(role: picture.role, frame: picture.frame, uncropped: picture.uncropped)
  }
}

extension [UInt8] {
  /// The caller has already written the flags that say which parts follow.
  mutating func appendSetting(_ setting: PictureSetting) {
    if setting.role != .stamp { append(setting.role.rawValue) }
    if setting.frame != .identity { appendAffine(setting.frame) }
    if let box = setting.uncropped { appendRect(box) }
  }
}

extension ByteReader {
  mutating func setting(with flags: Flags) throws(FormatError) -> PictureSetting {
    var setting = PictureSetting()
    if flags[0] {
      guard let role = Picture.Role(rawValue: try byte()) else { throw Self.damaged }
      setting.role = role
    }
    if flags[1] { setting.frame = try affine() }
    if flags[2] { setting.uncropped = try rect() }
    return setting
  }
}
