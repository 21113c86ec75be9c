<?xml version="1.0" encoding="UTF-8"?>
<Wits Version="1">
  <Tree Name="Main">
    <Variable Name="prey" Type="Target"/>
    <Sequence>
      <Pick Into="prey">
        <Target Type="EntityPicker">
          <Filters>
            <Filter Type="Side" Relation="Enemy"/>
            <Filter Type="Geometry" Radius="40"/>
          </Filters>
          <Picker>
            <Consideration Type="Distance" Max="50"><Curve M="-1" B="1"/></Consideration>
            <Consideration Type="Value" Of="candidate.health" Max="120"><Curve M="-1" B="1"/></Consideration>
          </Picker>
        </Target>
      </Pick>
      <Action Type="Hunt" Prey="{prey}"/>
    </Sequence>
  </Tree>
</Wits>
