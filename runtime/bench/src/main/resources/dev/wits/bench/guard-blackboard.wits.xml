<?xml version="1.0" encoding="UTF-8"?>
<Wits Version="1">
  <Blackboard Name="Mind">
    <Variable Name="health" Type="Int" Default="100"/>
    <Variable Name="ammo" Type="Int" Default="4"/>
    <Variable Name="medkits" Type="Int" Default="1"/>
    <Variable Name="dist" Type="Int" Default="20"/>
    <Variable Name="pos" Type="Int"/>
    <Variable Name="goal" Type="Int"/>
    <Variable Name="visible" Type="Bool"/>
    <Variable Name="noise" Type="Bool"/>
  </Blackboard>

  <Tree Name="Guard" Blackboard="Mind">
    <Choose Reactive="true">
      <Selector When="health &lt; 25">
        <Sequence>
          <Condition That="medkits > 0"/>
          <Action Type="Idle" Ticks="4"/>
          <Set Variable="medkits" Value="medkits - 1"/>
          <Set Variable="health" Value="health + 50"/>
        </Sequence>
        <Sequence>
          <Set Variable="goal" Value="pos + 6"/>
          <Action Type="Move" Position="{pos}" Gap="{dist}" To="{goal}" Closing="{visible}"/>
          <Action Type="Idle" Ticks="3"/>
        </Sequence>
      </Selector>
      <Choose Reactive="true" When="visible">
        <Sequence When="dist &lt;= 3">
          <Set Variable="dist" Value="dist + 2"/>
          <Action Type="Idle" Ticks="2"/>
        </Sequence>
        <Sequence When="!(ammo > 0)">
          <Set Variable="goal" Value="pos + 2"/>
          <Action Type="Move" Position="{pos}" Gap="{dist}" To="{goal}" Closing="{visible}"/>
          <Action Type="Idle" Ticks="3"/>
          <Set Variable="ammo" Value="4"/>
        </Sequence>
        <Selector>
          <Sequence>
            <Condition That="dist &lt;= 12"/>
            <Action Type="Idle" Ticks="2"/>
            <Set Variable="ammo" Value="ammo - 1"/>
          </Sequence>
          <Sequence>
            <Set Variable="goal" Value="pos + 3"/>
            <Action Type="Move" Position="{pos}" Gap="{dist}" To="{goal}" Closing="{visible}"/>
          </Sequence>
        </Selector>
      </Choose>
      <Sequence When="noise">
        <Set Variable="goal" Value="pos + 4"/>
        <Action Type="Move" Position="{pos}" Gap="{dist}" To="{goal}" Closing="{visible}"/>
        <Action Type="Idle" Ticks="3"/>
        <Set Variable="noise" Value="false"/>
      </Sequence>
      <Selector>
        <Sequence>
          <Condition That="!(ammo > 0)"/>
          <Action Type="Idle" Ticks="3"/>
          <Set Variable="ammo" Value="4"/>
        </Sequence>
        <Sequence>
          <Set Variable="goal" Value="pos + 5"/>
          <Action Type="Move" Position="{pos}" Gap="{dist}" To="{goal}" Closing="{visible}"/>
          <Action Type="Idle" Ticks="2"/>
        </Sequence>
      </Selector>
    </Choose>
  </Tree>
</Wits>
