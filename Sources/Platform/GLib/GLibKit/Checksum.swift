import CGLib

/// The SHA-256 of `bytes`, in hexadecimal.
package func sha256(of bytes: [UInt8]) -> String {
  let kind = UInt32(nibline_checksum_sha256)
  return String(taking: g_compute_checksum_for_data(kind, bytes, UInt(bytes.count))) ?? ""
}
