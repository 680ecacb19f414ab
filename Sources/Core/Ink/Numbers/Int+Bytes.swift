extension Int {
  /// The unsigned number that up to seven bytes spell.
  package init(bytes: ArraySlice<UInt8>, isBigEndian: Bool = true) {
    self = (isBigEndian ? Array(bytes) : bytes.reversed()).reduce(0) { $0 << 8 | Int($1) }
  }
}
