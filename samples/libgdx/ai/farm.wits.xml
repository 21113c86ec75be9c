<?xml version="1.0" encoding="UTF-8"?>
<Wits Version="1">
  <Project Name="Henhouse" Palettes="None" Command="sh ../run --dev"/>

  <Blackboard Name="Farm">
    <Variable Name="fox" Type="Target" Scope="World"/>
    <Variable Name="trouble" Type="Target"/>
  </Blackboard>

  <Tree Name="Hen" Blackboard="Farm">
    <Comment>She pecks about until the fox is near, then tells the dogs and runs.</Comment>
    <Selector Reactive="true">
      <Sequence Name="Panic" When="distance(self, fox) &lt; 4" While="distance(self, fox) &lt; 7">
        <Send Name="Squawk" Event="squawk" To="Team"/>
        <Action Type="RunFrom" From="{fox}" Speed="3.2"/>
      </Sequence>
      <Sequence Name="Forage">
        <Action Type="Stroll" Speed="1.2"/>
        <Wait Name="Peck" Duration="0.5s..2s"/>
      </Sequence>
    </Selector>
  </Tree>

  <Machine Name="Dog" Blackboard="Farm">
    <Comment>A dog is faster than the fox, but tires after a few seconds.</Comment>
    <State Name="Awake">
      <State Name="Roam">
        <Do Repeat="true"><Action Type="Stroll" Speed="2"/></Do>
        <Transition Event="squawk" To="Investigate">
          <Set Variable="trouble" Value="event.sender?.position"/>
        </Transition>
      </State>
      <State Name="Investigate">
        <Do><Action Type="RunTo" To="{trouble}" Speed="3"/></Do>
        <Transition On="Success" To="Roam"/>
        <Transition On="Failure" To="Roam"/>
      </State>
      <Transition When="distance(self, fox) &lt; 4" To="Chase"/>
    </State>
    <State Name="Chase">
      <Do><Action Type="RunTo" To="{fox}" Speed="5.5"/></Do>
      <Transition On="Success" To="Rest"><Action Type="Bite"/></Transition>
      <Transition After="2.5s" To="Rest"/>
    </State>
    <State Name="Rest">
      <Transition After="2s..3s" To="Awake"/>
    </State>
  </Machine>
</Wits>
