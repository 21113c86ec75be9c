<?xml version="1.0" encoding="UTF-8"?>
<Wits Version="1">
  <Project Name="Night Shift" Palettes="None" Up="Y" Command="sh ../run"/>

  <Blackboard Name="Watch">
    <Comment>The lead is where the thief was last seen or heard. A guard is sure, up to 1, only while that news is fresh.</Comment>
    <Variable Name="sure" Type="Float"/>
    <Variable Name="lead" Type="Target"/>
  </Blackboard>

  <Machine Name="Guard" Blackboard="Watch">
    <Parameter Name="Route" Type="String" Help="The markers that the guard patrols."/>
    <Parameter Name="Thief" Type="Target" Help="Whom to arrest."/>
    <Variable Name="place" Type="Target"/>
    <Variable Name="post" Type="Target"/>
    <Sensors>
      <Action Type="See" NoticeTime="0.8s" ForgetAfter="6s"/>
      <Action Type="Hear"/>
      <Sequence Name="Note the news">
        <Action Type="Recall" Within="0.5s" Place="place" Confidence="sure"/>
        <Set Variable="lead" Value="place"/>
      </Sequence>
      <Control Type="OnLink" Kind="JumpDown">
        <Sequence Name="Jump down">
          <Action Type="Crouch"/>
          <Wait Duration="0.25s"/>
          <Action Type="CrossLink"/>
          <Wait Duration="0.25s"/>
          <OnExit><Action Type="Crouch" Down="false"/></OnExit>
        </Sequence>
      </Control>
    </Sensors>
    <State Name="Unsure">
      <State Name="Patrol">
        <Do Repeat="true">
          <Sequence>
            <Action Type="NextMarker" Route="{Route}" Into="post"/>
            <AlwaysSucceed><Action Type="MoveTo" To="{post}" Speed="1.8" Within="0.3"/></AlwaysSucceed>
            <Action Type="LookAround" Duration="2s..3s"/>
          </Sequence>
        </Do>
        <Transition When="sure > 0" To="Investigate"/>
      </State>
      <State Name="Investigate">
        <Do><Action Type="MoveTo" To="{lead}" Speed="3" Within="1"/></Do>
        <Transition On="Success" To="Search"/>
        <Transition On="Failure" To="Search"/>
      </State>
      <State Name="Search">
        <Do Repeat="true">
          <Sequence>
            <Action Type="LookAround" Angle="120"/>
            <Action Type="Wander" Radius="5" Speed="2.5"/>
          </Sequence>
        </Do>
        <Transition When="sure > 0 &amp;&amp; distance(self, lead) > 1.5" To="Investigate"/>
        <Transition After="10s" To="Patrol"/>
      </State>
      <Transition When="sure > 0.9" To="Chase"/>
    </State>
    <State Name="Chase">
      <Comment>A guard is slower than a running thief, and makes for where the thief was last, not where the thief is.</Comment>
      <Do Repeat="true"><Action Type="MoveTo" To="{lead}" Speed="4.4" Within="0.5"/></Do>
      <Transition When="distance(self, Thief) &lt; 0.9" To="Hold"><Action Type="Arrest"/></Transition>
      <Transition When="sure == 0 &amp;&amp; (distance(self, lead) &lt; 1.5 || timeInState > 12)" To="Search"/>
    </State>
    <State Name="Hold">
      <Do Repeat="true"><Action Type="LookAt" At="{Thief}"/></Do>
    </State>
  </Machine>
</Wits>
