extension Substring {
  var trimmed: Substring {
    drop(while: \.isWhitespace).dropLast(reversed().prefix(while: \.isWhitespace).count)
  }
}
