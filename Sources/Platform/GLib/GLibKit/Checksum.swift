import CGLib

/// The SHA-256 of `bytes`, in hexadecimal.
package func sha256(of bytes: [UInt8]) -> String {
  String(taking: g_compute_checksum_for_data(G_CHECKSUM_SHA256, bytes, UInt(bytes.count))) ?? ""
}
