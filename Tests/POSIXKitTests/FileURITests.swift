import POSIXKit
import Testing

struct FileURITests {
  @Test(arguments: [
    ("file:///a%20b/%C3%A9.pdf\r\nfile:///c\r\n", ["/a b/é.pdf", "/c"]),
    ("file:/short\nfile://localhost/long\0", ["/short", "/long"]),
    ("# a comment\nhttps://example.org/a\nfile://elsewhere.invalid/a", []),
    ("file:///cut%00short\nfile://\nfile:", []),
  ])
  func onlyLocalFilesAreTaken(list: String, paths: [String]) {
    #expect(localPaths(inURIList: Array(list.utf8)) == paths)
  }

  @Test func aNameThatIsNotUTF8KeepsItsBytes() {
    let paths = localPaths(inURIList: Array("file:///%E9".utf8))
    #expect(paths.map(\.systemBytes) == [[0x2F, 0xE9]])
  }
}
