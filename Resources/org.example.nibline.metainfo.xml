<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.example.nibline</id>
  <name>Nibline</name>
  <summary>Draw and sign with ink that follows the hand</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Nibline turns the movements of a mouse or a pen tablet into smooth ink, and keeps unsaved
      work through a crash. It has three jobs:
    </p>
    <ul>
      <li>Sketch on an endless canvas, then copy the result or export it as PNG, SVG or PDF</li>
      <li>Sign once on a pad, keep the signature, and place it on any PDF or image</li>
      <li>Draw in one pane and see the same stroke smoothed differently in the others</li>
    </ul>
  </description>
  <launchable type="desktop-id">nibline.desktop</launchable>
  <provides>
    <binary>nibline</binary>
    <mediatype>application/x-nibline</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>tablet</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
