<?xml version="1.0" encoding="UTF-8"?>
<!-- An engine that has no Groovy refuses a Script, at its line. -->
<Wits Version="1">
  <Project Palettes="None"/>
  <Tree Name="Main"><Script>true</Script></Tree>
</Wits>
