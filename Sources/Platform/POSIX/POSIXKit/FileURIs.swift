import CGLib

/// The paths of this machine's files in a `text/uri-list`.
package func localPaths(inURIList list: [UInt8]) -> [String] {
  guard let uris = g_uri_list_extract_uris(list.map(CChar.init(bitPattern:)) + [0]) else {
    return []
  }
  defer { g_strfreev(uris) }
  let ownNames = ["localhost", String(cString: g_get_host_name())]
  return (0...).prefix { uris[$0] != nil }.compactMap { index in
    var host: UnsafeMutablePointer<CChar>?
    guard let path = g_filename_from_uri(uris[index], &host, nil) else { return nil }
    defer {
      g_free(path)
      g_free(host)
    }
    return host.map { ownNames.contains(String(cString: $0)) } == false
      ? nil : String(systemText: path)
  }
}
