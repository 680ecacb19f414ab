// swift-tools-version: 6.0
import PackageDescription

// Each target lists exactly what it imports.
// No target uses `pkgConfig` or `unsafeFlags`: either would trouble a package that wants only `Ink`.
let package = Package(
  name: "Nibline",
  products: [
    .library(name: "Ink", targets: ["Ink"]),
    .executable(name: "nibline", targets: ["nibline"]),
  ],
  targets: [
    .target(name: "Ink"),
    .target(name: "Shapes", dependencies: ["Ink"]),
    .target(name: "Document", dependencies: ["Ink", "Shapes"]),
    .target(name: "Lab", dependencies: ["Ink", "Document", "POSIXKit"]),
    .testTarget(name: "InkTests", dependencies: ["Ink", "Lab"]),
    .testTarget(name: "DocumentTests", dependencies: ["Ink", "Shapes", "Document", "Lab"]),
    .testTarget(name: "ShapesTests", dependencies: ["Ink", "Shapes", "Lab"]),
    .testTarget(name: "LabTests", dependencies: ["Ink", "Document", "Lab", "POSIXKit"]),

    // The operating system.
    .systemLibrary(name: "CLinux"),
    .systemLibrary(name: "CGLib"),
    .target(name: "GLibKit", dependencies: ["CGLib"]),
    .target(name: "POSIXKit", dependencies: ["CLinux", "CGLib"]),
    .systemLibrary(name: "CGIO"),
    .target(name: "BusKit", dependencies: ["CGIO", "POSIXKit"]),
    .testTarget(name: "POSIXKitTests", dependencies: ["POSIXKit", "TestSupport"]),
    .target(name: "TestSupport", dependencies: ["POSIXKit"], path: "Tests/TestSupport"),

    // Cairo and Pango.
    .systemLibrary(name: "CCairo"),
    .target(name: "CairoKit", dependencies: ["CCairo", "Ink", "Shapes", "Document", "POSIXKit"]),

    // The X server.
    .systemLibrary(name: "CX11"),
    .target(name: "X11Kit", dependencies: ["CX11", "Ink", "POSIXKit"]),
    .testTarget(name: "X11KitTests", dependencies: ["POSIXKit", "X11Kit"]),

    // Screen readers.
    .target(name: "Accessible", dependencies: ["Ink"]),
    .testTarget(name: "AccessibleTests", dependencies: ["Ink", "Accessible"]),
    .systemLibrary(name: "CATK"),
    .target(name: "ATKKit", dependencies: ["CATK", "Ink", "Accessible"]),

    // Files that hold ink.
    .systemLibrary(name: "CZlib"),
    .target(name: "ZlibKit", dependencies: ["CZlib"]),
    .systemLibrary(name: "CExpat"),
    .target(name: "XMLKit", dependencies: ["CExpat"]),
    .systemLibrary(name: "CArchive"),
    .target(name: "ZipKit", dependencies: ["CArchive", "ZlibKit"]),
    .target(
      name: "Formats",
      dependencies: [
        "Ink", "Shapes", "Document", "POSIXKit", "GLibKit", "CairoKit", "ZlibKit", "ZipKit",
        "XMLKit",
      ]),
    .testTarget(
      name: "FormatsTests",
      dependencies: ["Ink", "Document", "Lab", "POSIXKit", "ZlibKit", "Formats", "TestSupport"],
      exclude: ["Samples"]),

    // Pixels and exports.
    .target(name: "CRasterizer"),
    .target(name: "Rasterizer", dependencies: ["CRasterizer", "Ink", "Document", "POSIXKit"]),
    .target(
      name: "Rendering",
      dependencies: [
        "Ink", "Shapes", "Document", "POSIXKit", "Formats", "CairoKit", "ImageKit", "ZlibKit",
        "Rasterizer", "GLibKit",
      ]),
    .testTarget(
      name: "RenderingTests",
      dependencies: [
        "Ink", "Shapes", "Document", "Lab", "POSIXKit", "ImageKit", "CairoKit", "Formats",
        "Rendering", "Rasterizer",
      ]),
    .executableTarget(
      name: "Benchmarks",
      dependencies: ["Ink", "Document", "Lab", "POSIXKit", "CairoKit", "Formats", "Rendering"]),

    // Signatures and the documents they go on.
    .systemLibrary(name: "CQPDF"),
    .target(name: "QPDFKit", dependencies: ["CQPDF"]),
    .target(name: "CImageCodecs", linkerSettings: [.linkedLibrary("png")]),
    .target(name: "ImageKit", dependencies: ["CImageCodecs", "POSIXKit"]),
    .target(
      name: "Signing",
      dependencies: [
        "Ink", "Shapes", "Document", "POSIXKit", "Formats", "CairoKit", "Rendering", "QPDFKit",
        "ImageKit", "ZlibKit", "GLibKit",
      ]),
    .testTarget(
      name: "SigningTests",
      dependencies: [
        "Ink", "Shapes", "Formats", "Document", "POSIXKit", "ImageKit", "CairoKit", "Rendering",
        "Signing", "TestSupport",
      ], exclude: ["Samples"]),

    // Smoothers side by side, other programs' among them.
    .target(
      name: "Comparing",
      dependencies: ["Ink", "Document", "Lab", "POSIXKit", "GLibKit", "Formats", "CairoKit"]),
    .testTarget(
      name: "ComparingTests",
      dependencies: ["Ink", "Document", "Lab", "POSIXKit", "Comparing", "TestSupport"]),

    // The window.
    .target(
      name: "Editor",
      dependencies: [
        "Accessible", "Ink", "Shapes", "Document", "Lab", "Comparing", "POSIXKit", "Formats",
        "CairoKit", "Signing",
      ]),
    .target(
      name: "Desktop",
      dependencies: [
        "Accessible", "ATKKit", "Ink", "ImageKit", "Document", "POSIXKit", "Formats", "CairoKit",
        "X11Kit", "Editor", "Rendering", "Signing", "Comparing", "BusKit",
      ]),
    .testTarget(
      name: "InterfaceTests",
      dependencies: [
        "Accessible", "Ink", "CairoKit", "Shapes", "Document", "Lab", "POSIXKit", "Formats",
        "Rendering", "Signing", "Editor", "Desktop", "Comparing", "TestSupport",
      ]),

    // The command line.
    .executableTarget(
      name: "nibline",
      dependencies: [
        "Ink", "Document", "POSIXKit", "X11Kit", "Formats", "Lab", "Comparing", "Rendering",
        "Signing", "Editor", "Desktop",
      ]),
  ]
)

// This links only against libFuzzer, so it exists only for `make fuzz`.
if Context.environment["NIBLINE_FUZZ"] != nil {
  package.targets.append(
    .executableTarget(
      name: "Fuzz",
      dependencies: [
        "Ink", "Document", "POSIXKit", "ZlibKit", "Formats", "Rendering", "ImageKit", "Signing",
      ],
      path: "Tests/Fuzz", exclude: ["run"]))
}
