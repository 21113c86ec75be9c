<?xml version="1.0" encoding="UTF-8"?>
<Wits Version="1">
  <Tree Name="Guard">
    <Choose Reactive="true">
      <Selector When="isHurt()">
        <Sequence>
          <Condition Type="HasMedkit"/>
          <Action Type="Heal" Ticks="4"/>
        </Sequence>
        <Sequence>
          <Action Type="Aim" Steps="6"/>
          <Action Type="Move"/>
          <Action Type="Idle" Ticks="3"/>
        </Sequence>
      </Selector>
      <Choose Reactive="true" When="seesEnemy()">
        <Sequence When="isClose()">
          <Action Type="Melee"/>
          <Action Type="Idle" Ticks="2"/>
        </Sequence>
        <Sequence When="!hasAmmo()">
          <Action Type="Aim" Steps="2"/>
          <Action Type="Move"/>
          <Action Type="Reload" Ticks="3"/>
        </Sequence>
        <Selector>
          <Sequence>
            <Condition Type="InRange"/>
            <Action Type="Idle" Ticks="2"/>
            <Action Type="Shoot"/>
          </Sequence>
          <Sequence>
            <Action Type="Aim" Steps="3"/>
            <Action Type="Move"/>
          </Sequence>
        </Selector>
      </Choose>
      <Sequence When="hearsNoise()">
        <Action Type="Aim" Steps="4"/>
        <Action Type="Move"/>
        <Action Type="Idle" Ticks="3"/>
        <Action Type="ClearNoise"/>
      </Sequence>
      <Selector>
        <Sequence>
          <Invert><Condition Type="HasAmmo"/></Invert>
          <Action Type="Reload" Ticks="3"/>
        </Sequence>
        <Sequence>
          <Action Type="Aim" Steps="5"/>
          <Action Type="Move"/>
          <Action Type="Idle" Ticks="2"/>
        </Sequence>
      </Selector>
    </Choose>
  </Tree>
</Wits>
