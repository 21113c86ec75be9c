<?xml version="1.0" encoding="UTF-8"?>
<Wits Version="1">
  <Tree Name="Sensing">
    <Parallel>
      <Action Type="See" NoticeTime="0.5s"/>
      <Action Type="Smell"/>
      <Action Type="Touch"/>
      <Repeat><Action Type="LookAround" Angle="120" Duration="3s..5s"/></Repeat>
    </Parallel>
  </Tree>

  <Tree Name="Steering">
    <Comment>With no pull together or along, the density stays even however long it runs.</Comment>
    <Parallel>
      <Action Type="Roam"/>
      <Action Type="Flock" Speed="2" Alignment="0" Cohesion="0"/>
      <Action Type="AvoidOthers"/>
      <Action Type="AvoidWalls"/>
    </Parallel>
  </Tree>
</Wits>
