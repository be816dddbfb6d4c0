% K-means on 50 points: the script published in the article "机器学习中聚类模型" (clustering models in machine learning).
% Its statements are the article's, faults included, with three repairs without which it does not run: continuations
% in the two data literals, the spelling of repeat_mat, and that line's semicolon. The comments are this project's.
% docs/kmeans-script.md shows the six faults; kmeans_fit.m has none of them.
clc;clear;close all;
data(:,1)=[90,35,52,83,64,24,49,92,99,45,19,38,1,71,56,97,63, ...
    32,3,34,33,55,75,84,53,15,88,66,41,51,39,78,67,65,25,40,77, ...
    13,69,29,14,54,87,47,44,58,8,68,81,31];
data(:,2)=[33,71,62,34,49,48,46,69,56,59,28,14,55,41,39, ...
    78,23,99,68,30,87,85,43,88,2,47,50,77,22,76,94,11,80, ...
    51,6,7,72,36,90,96,44,61,70,60,75,74,63,40,81,4];
figure(1)
scatter(data(:,1),data(:,2),'LineWidth',2)

[m,n]=size(data);
cluster_num=4;
cluster=data(randperm(m,cluster_num),:);
epoch_max=1000;
therad_lim=0.001;
epoch_num=0;

while(epoch_num<epoch_max)
    epoch_num=epoch_num+1;
    for i=1:cluster_num
        repeat_mat=repmat(cluster(i,:),m,1);
        distance=(data-repeat_mat).^2;
        distance1(:,i)=sqrt(sum(distance'));  % with one column, this sums over the points
    end
    [~,index_cluster]=min(distance1');  % with one cluster, this picks a point

    for j=1:cluster_num
        cluster_new(j,:)=mean(data(find(index_cluster==j),:));  % one row is averaged across; none gives NaN
    end

    if (sqrt(sum((cluster_new-cluster).^2))>therad_lim)  % true only while every coordinate moves
        cluster=cluster_new;
    else
        break;
    end
end
