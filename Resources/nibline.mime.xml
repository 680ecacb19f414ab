<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-nibline">
    <comment>Nibline drawing</comment>
    <icon name="nibline"/>
    <generic-icon name="x-office-drawing"/>
    <magic priority="60">
      <match type="string" offset="0" value="Nibline drawing "/>
    </magic>
    <glob pattern="*.nibline"/>
  </mime-type>
</mime-info>
