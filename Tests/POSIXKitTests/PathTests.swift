import Foundation
import POSIXKit
import Testing

@Test(arguments: [
  ("a/Plan 3.1 final.PNG", ["a", "Plan 3.1 final.PNG", "png", "a/Plan 3.1 final"]),
  ("/top", ["/", "top", "", "/top"]), (".hidden", [".", ".hidden", "", ".hidden"]),
  ("a.d/b/", ["a.d", "b", "", "a.d/b/"]), ("/", ["/", "", "", "/"]), ("", [".", "", "", ""]),
  ("a.b.Nibline.SVG", [".", "a.b.Nibline.SVG", "nibline.svg", "a.b"]),
  ("a/nibline.svg", ["a", "nibline.svg", "svg", "a/nibline"]),
  ("a/\u{301}b.c", ["a", "\u{301}b.c", "c", "a/\u{301}b"]),
])
func aPathComesApart(path: String, parts: [String]) {
  #expect(
    [path.folderPath, path.fileName, path.pathExtension, path.deletingPathExtension] == parts)
}

@Test func anAbsolutePathStartsAtTheRootAndKeepsItsParents() {
  #expect("/a//./../b/".absolutePath == "/a/../b")
  #expect("./c".absolutePath == FileManager.default.currentDirectoryPath + "/c")
}

@Test func userFoldersFollowTheEnvironment() async {
  await #expect(processExitsWith: .success) {
    setenv("HOME", "/home/zoe", 1)
    setenv("XDG_DATA_HOME", "/data/", 1)
    setenv("XDG_STATE_HOME", "relative", 1)
    #expect(UserFolder.data.path("a") == "/data/nibline/a")
    #expect(UserFolder.state.path("a") == "/home/zoe/.local/state/nibline/a")
    unsetenv("HOME")
    #expect(UserFolder.state.path("a") == nil)
    #expect(throws: FileProblem.self) { try UserFolder.state.prepare() }
  }
}
