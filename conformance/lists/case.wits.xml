<?xml version="1.0" encoding="UTF-8"?>
<!-- Lists. -->
<Wits Version="1">
  <Project Palettes="None"/>
  <Tree Name="Main">
    <Variable Name="ints" Type="Int[]" Default="1, 2, 1"/>
    <Variable Name="places" Type="Vector[]" Default="1, 2; 3, 4, 5"/>
    <Variable Name="friends" Type="Target[]"/>
    <Sequence>
      <Log Message="read: {ints[0]} {ints[-2]} {ints.size()} {ints.contains(2)} {ints.contains(3)} {places[1].z}"/>
      <Log Message="made: {ints + 3} {ints + ints} {ints - 1} {ints - [2, 9]} {[1, 2.5]} {['a', 'b']} {[true]} {places}"/>
      <Log Message="equal: {ints == [1, 2, 1]} {ints == [1, 2]} {[1.0] == [1]} {places.contains(vector(1, 2))} {places.contains(-vector(-1, -2))}"/>
      <Set Variable="friends" Value="[entity('bob'), self]"/>
      <Wait Duration="0.1s"/>
      <Log Message="after bob has gone: {friends} {friends[0] == null}"/>
    </Sequence>
  </Tree>
</Wits>
