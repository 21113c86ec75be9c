<?xml version="1.0" encoding="UTF-8"?>
<!-- Vectors, targets and their properties. -->
<Wits Version="1">
  <Project Palettes="None"/>
  <PropertyType Name="health" Type="Float"/>
  <PropertyType Name="ammo" Type="Int"/>
  <PropertyType Name="armed" Type="Bool"/>
  <PropertyType Name="title" Type="String"/>
  <Tree Name="Main">
    <Variable Name="v" Type="Vector" Default="3, 4, 12"/>
    <Variable Name="foe" Type="Target"/>
    <Sequence>
      <Log Message="vectors: {v.x} {v.y} {v.z} {v.length} {v + vector(1, 1)} {v - v} {v * 2} {0.5 * v} {v / 4} {-v}"/>
      <Log Message="null: {foe} {foe == null} {foe?.health} {foe?.health &lt; -5} {foe?.armed} {foe?.name} {entity('nobody')}"/>
      <Set Variable="foe" Value="v"/>
      <Log Message="a place: {foe} {foe.name} {foe.position} {foe.facing} {foe == v}"/>
      <Set Variable="foe" Value="entity('bob')"/>
      <Log Message="an entity: {foe.name} {foe.side} {foe.position} {foe.facing} {distance(self, foe)} {foe == self}"/>
      <Log Message="the game's own: {foe.health} {foe.ammo} {foe.armed} {foe.title}"/>
      <Wait Duration="0.1s"/>
      <Log Message="it is followed: {foe.position}"/>
      <Set Variable="foe" Value="null"/>
      <Set Variable="v" Value="-v"/>
    </Sequence>
  </Tree>
</Wits>
