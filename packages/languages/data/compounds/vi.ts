// Written by scripts/learn/compounds.ts from Universal Dependencies (CC BY-SA): Vietnamese-VTB.
import type { Recipe } from '../../scripts/recipe.js';

export default {
  compounds: `
    ai_cập an_ninh an_toàn anh_chị anh_chị_em anh_cả anh_em anh_hùng anh_quân anh_trai ba_ba ba_bường ba_duẩn
    ba_gác ba_hương ba_kiểu ba_phước ban_bí_thư ban_chấp_hành ban_hành ban_đầu bao_cao_su bao_che bao_giờ bao_lâu
    bao_nhiêu bao_trùm bhling_chrlâng bi_kịch biên_bản biên_giới biên_hòa biên_phòng biên_soạn biên_tập biết_bao
    biển_lạc biểu_dương biểu_hiện biện_pháp biệt_danh bom_đạn buôn_bán bà_ba bà_con bà_cụ bà_rịa bà_xã bàn_tay
    bày_tỏ bác_hồ bác_sĩ bách_khoa_toàn_thư bán_dâm bánh_mì bánh_phở báo_chí báo_cáo báo_điện_tử báo_động bây_giờ
    bè_bạn bì_thư bình_dân bình_dương bình_dị bình_phước bình_thuận bình_thường bình_triệu bình_tân bình_tĩnh
    bình_yên bí_mật bí_ẩn bó_tay bóng_bàn bóng_dáng bôn_ba bù_loong bù_đắp băn_khoăn bưu_điện bước_đi bạc_liêu
    bạch_đằng bại_liệt bạn_bè bạn_trai bạn_đọc bản_kẽm bản_lĩnh bản_quyền bản_thân bản_đồ bảo_hiểm bảo_hộ bảo_vệ
    bảo_đảm bất_cứ bất_hạnh bất_hợp_pháp bất_khả_kháng bất_lực bất_ngờ bất_thường bấy_giờ bấy_nhiêu bầu_cử
    bắt_buộc bắt_chuyện bắt_cóc bắt_tay bắt_đầu bằng_chứng bằng_cấp bằng_khen bằng_sáng_chế bế_tắc bến_bãi bề_trên
    bền_vững bệnh_hoạn bệnh_nhân bệnh_tật bệnh_viện bị_cáo bị_thương bỏ_cuộc bỏ_qua bố_mẹ bố_trí bố_y bối_rối
    bồ_bịch bỗng_chốc bỗng_nhiên bộ_chính_trị bộ_máy bộ_phận bộ_trưởng bộ_đội bộc_bạch bởi_vậy bức_xúc bừa_bãi
    bừng_bừng bực_mình cam_go cao_ráo cao_điểm cao_đẳng cay_cực cha_anh cha_con cha_mẹ chen_chúc chi_bộ chi_cục
    chi_nhánh chi_phí chi_tiết chia_sẻ chia_tay chiến_hào chiến_sĩ chiến_tranh chiến_đấu cho_dù cho_nên cho_phép
    chu_cấp chui_ra_chui_vào chuyên_gia chuyên_môn chuyên_nghiệp chuyên_ngành chuyển_biến chuẩn_bị chuẩn_mực
    chuẩn_xác chào_hỏi châu_thành châu_âu chênh_lệch chìa_khóa chìm_xuồng chính_phủ chính_quyền chính_sách
    chính_thức chính_trị chính_xác chính_đáng chú_rể chú_thích chú_trọng chú_ý chúng_mình chúng_nó chúng_ta
    chúng_tôi chăm_sóc chăn_nuôi chưa_thể chương_trình chạm_mặt chấm_dứt chấn_thương chấp_nhận chất_lượng chất_độc
    chắc_chắn chắt_chiu chằm_chằm chằng_chịt chẳng_lẽ chặt_chẽ chế_biến chỉ_bảo chỉ_dẫn chỉ_huy chỉ_huy_sở chỉ_số
    chỉ_thị chỉ_tiêu chỉ_đạo chỉ_định chỉn_chu chị_em chị_ta chịu_đựng chọn_lựa chống_chế chồng_chưa_cưới chợ_rẫy
    chục_triệu chủ_nhiệm chủ_nhật chủ_quan chủ_trương chủ_tịch chủ_yếu chủ_động chức_năng chứng_cứ chứng_kiến
    chứng_minh chừng_như chữ_cái chữ_nổi coi_thường coi_trọng con_bài con_bé con_bạc con_cháu con_cái con_em
    con_gái con_người con_nhỏ con_nuôi con_nít con_nước con_rùa con_số con_thoi con_thơ con_trai cung_cấp
    cuối_cùng cuộc_chơi cuộc_sống cuộc_đời cà_mau cà_ná cà_phê cá_nhân cách_mạng cách_thức cái_bang cám_dỗ cán_bộ
    cánh_tay cáo_trạng cát_bà cát_hải cân_nhắc câu_chuyện câu_lạc_bộ cây_số có_giá có_khi có_lẽ có_mặt
    có_một_không_hai có_thai có_thể có_tiếng có_vẻ cô_dâu cô_giáo cô_lập cô_ta cô_đơn cô_độc công_an công_bố
    công_chúng công_chức công_cộng công_cụ công_dân công_khai công_lý công_nghiệp công_nghệ công_nhân công_suất
    công_sức công_trình công_trường công_ty công_tác công_viên công_việc công_văn công_ăn_việc_làm cù_lao cùi_tay
    cùng_cực căn_bệnh căn_cứ căng_thẳng cơ_bản cơ_chế cơ_hội cơ_mà cơ_quan cơ_quan_chức_năng cơ_sở cơ_thể cơm_nước
    cơn_sốt cư_dân cư_trú cương_quyết cảm_giác cảm_phục cảm_thông cảm_thấy cảm_tình cảm_động cảm_ơn cản_trở
    cảnh_báo cảnh_giác cảnh_ngộ cảnh_sát cấp_cứu cấp_ủy cấu_trúc cầm_đầu cần_câu cần_cẩu cần_thiết cần_thơ
    cầu_cảng cầu_hai cầu_mong cầu_thang cầu_xin cầu_đường cẩn_thận cập_nhật cố_gắng cố_tình cố_ý cố_định
    cổ_phần_hóa cộng_sản cộng_sự cộng_đồng cờ_đỏ_sao_vàng cụ_thể củ_chi của_chìm của_rơi cứu_hộ cửa_biển cửa_hàng
    cửa_ngõ cửa_sổ cửu_vạn cựu_chiến_binh da_cam danh_sách di_tích do_vậy doanh_nghiệp du_học du_khách du_kích
    du_lịch duy_nhất duy_tân duy_xuyên dân_chúng dân_cư dân_làng dân_lập dân_số dân_trí dân_tộc dã_man dòm_ngó
    dòng_chảy dòng_họ dù_sao dù_vậy dũng_cảm dư_luận dương_tuấn dường_như dưỡng_khí dạ_dày dấu_hiệu dấu_hỏi
    dấu_vết dần_dần dẫu_vậy dắt_díu dễ_dàng dịch_vụ dọn_dẹp dứt_điểm dữ_liệu dự_kiến dự_thảo dự_án dự_đoán em_gái
    em_trai em_út gay_gắt ghi_chép ghi_hình ghi_âm gia_huynh gia_tăng gia_đình giai_đoạn giang_hồ giao_lưu
    giao_thông già_làng giá_cả giá_trị giám_sát giám_định giám_đốc giáo_dục giáo_sư giáo_viên giúp_việc giúp_đỡ
    giơ_lên_giơ_xuống giả_thiết giải_pháp giải_phóng giải_quyết giải_thích giải_trình giải_tỏa giấy_thông_hành
    giấy_tờ giẫm_chân_tại_chỗ giận_dữ giật_mình giới_thiệu giới_tính giờ_hành_chính giờ_đây giữa_chừng gánh_chịu
    góp_phần góp_ý gõ_cửa gương_mặt gầy_dựng gắng_sức gặp_gỡ gặp_mặt gợi_ý hai_bà_trưng hai_sết hai_địa ham_muốn
    hay_là hi_vọng hiểu_biết hiện_nay hiện_thực hiện_trường hiện_tượng hiện_tại hiệu_quả hiệu_trưởng hoa_quả
    hoan_nghênh hoang_mang hoàn_cảnh hoàn_thành hoàn_toàn hoàn_tất hoàng_đạt hoá_học hoạn_nạn hoạn_thư hoạt_động
    hung_dữ huy_động hy_sinh hy_vọng hà_nam hà_nội hà_tiên hàm_răng hàng_hóa hàng_loạt hàng_mành hàng_quán
    hàng_xóm hành_chính hành_vi hành_động hào_hứng hình_như hình_sự hình_thành hình_thức hình_ảnh hòa_bình
    hòa_châu hóa_chất hóa_giải hóa_ra hôm_nay hôm_qua hôn_nhân hùng_hổ hơn_nữa hơn_thua hương_rừng hướng_dẫn
    hạn_chế hạng_mục hạnh_phúc hải_phòng hải_quân hải_vân hấp_dẫn hầu_hết hầu_như hậu_quả hẹn_hò hết_mình hết_sức
    hệ_thống họ_hàng học_sinh học_trò học_tập học_viên học_việc học_viện họp_báo hỏi_thăm hối_hả hối_hận hốt_hoảng
    hồ_chí_minh hồ_hởi hồ_sơ hồ_văn_trương hỗ_trợ hộ_chiếu hộ_sinh hội_an hội_chợ hội_nghị hội_thảo hội_trường
    hội_đồng hợp_lý hợp_pháp hợp_tác hợp_đồng hữu_nghị im_lặng khai_báo khai_thác khai_trương khiếu_nại khoa_học
    khoảng_cách khoảng_trống khu_vực khu_ủy khuyên_can khuyến_cáo khuôn_mặt khá_giả khác_thường khách_hàng
    khách_quan khách_sạn khái_niệm khám_phá kháng_chiến khánh_hòa khí_thế khó_chịu khó_khăn khôi_phục khôn_khéo
    không_gian không_khí không_những không_thể không_thể_nào khả_nghi khả_năng khảo_sát khẩu_hiệu khắc_phục
    khắc_tinh khẳng_định khỏe_mạnh khối_lượng khởi_nghĩa khởi_tố khủng_bố khủng_khiếp kim_tiêm kinh_doanh
    kinh_nghiệm kinh_ngạc kinh_phí kinh_tế kiên_cố kiên_quyết kiến_thức kiều_bào kiểm_lâm kiểm_soát kiểm_tra
    kiểm_điểm kiệt_sức kéo_dài kêu_gọi kín_đáo kính_trọng ký_sự ký_ức kế_hoạch kế_toán kết_hôn kết_luận kết_nối
    kết_quả kết_thúc kể_cả kịch_bản kịp_thời kỳ_diệu kỳ_quan kỳ_vọng kỷ_luật kỷ_niệm kỹ_sư kỹ_thuật la_cà
    lan_truyền lang_thang lao_động li_wei li_xinmei liên_cảng liên_hệ liên_kết liên_lạc liên_quan liên_tiếp
    liên_tục liệt_sĩ lo_lắng lo_sợ lo_toan lo_âu loại_bỏ loại_trừ luật_sư ly_dị làm_bạn làm_bộ làm_chứng làm_công
    làm_giàu làm_gương làm_mướn làm_quen làm_ruộng làm_sao làm_thuê làm_thuốc làm_thịt làm_việc làm_ăn làm_đồng
    lành_mạnh lác_đác lâm_trường lâm_đồng lâu_lâu lây_lan lây_nhiễm lã_thị_kim_oanh lãng_phí lãnh_sự lãnh_tụ
    lãnh_đạo lão_nông lê_duy_hiệp lê_duẩn lê_huy_ngọ lê_thanh_hải lê_thế_tiệm lê_thế_trung lên_lớp lên_tiếng
    lên_án lên_đường lính_thủy lòng_sông lông_lá lù_lù lý_bỉnh_sâm lý_do lý_thường_kiệt lăng_cô lĩnh_vực lũ_lụt
    lũ_quét lơ_ngơ lưu_thông lưu_ý lương_thế_vinh lạ_thường lại_nữa lạng_sơn lấn_chiếm lấy_làm lần_lượt lần_mò
    lập_tức lắc_đầu lặn_lội lặng_lẽ lẽ_ra lễ_tân lệ_phí lịch_sử lịch_sự lọ_mọ lọt_thỏm lớn_khôn lớn_tuổi lớp_học
    lời_lẽ lời_qua_tiếng_lại lợi_dụng lợi_nhuận lựa_chọn lực_lượng ma_túy mai_một mai_quốc_bình mai_ái_trực
    mang_tiếng may_mắn minh_bạch minh_sang miễn_phí miệt_mài mong_muốn mong_đợi mua_bán mua_dâm mua_sắm
    mua_đi_bán_lại muay_thái mà_còn màn_hình màn_kịch màu_sắc máu_xương máy_fax máy_móc máy_phát_điện máy_tính
    máy_ảnh mâu_thuẫn mãi_lộ mô_hình mô_tả môi_giới môi_trường mũ_bảo_hiểm mũi_đèn mơ_ước mại_dâm mạng_lưới
    mạnh_dạn mạnh_mẽ mạo_hiểm mất_mát mất_tích mẫu_mã mắt_lá_răm mặc_cả mặc_cảm mặc_dù mặt_biển mặt_bằng mặt_hàng
    mặt_khác mặt_nước mặt_đường mặt_đất mẹ_con mệt_mỏi mịt_mùng mồ_côi một_chút một_cách một_mình một_mạch một_mực
    một_nửa một_số một_vài một_ít mới_tinh mới_đây mở_rộng mục_tiêu mục_từ mục_đích mức_độ mỹ_sơn nam_bộ
    nam_trà_my nam_định ngang_tàng ngay_lập_tức nghi_hoặc nghi_ngờ nghi_vấn nghiêm_minh nghiêm_trọng nghiêm_túc
    nghiên_cứu nghiệp_dư nghèo_khó nghĩa_là nghĩa_vụ nghẹn_ngào nghề_nghiệp nghỉ_ngơi nghỉ_việc nghị_quyết
    nghị_định ngoài_ra ngoại_giao ngoại_ngữ ngoại_tình ngoằn_ngoèo nguy_cơ nguy_hiểm nguyên_ngọc nguyên_nhân
    nguyên_tắc nguyễn_chí_thanh nguyễn_ngọc_điện nguyễn_phú_trọng nguyễn_thanh_mỹ nguyễn_thiện_luân
    nguyễn_thế_khanh nguyễn_thị_loan nguyễn_thị_sinh nguyễn_văn_hai nguyễn_ái_quốc nguyễn_đình_chiểu nguyện_vọng
    ngày_càng ngày_giờ ngày_kia ngày_mai ngày_một ngày_nay ngày_tháng ngày_xưa ngày_đêm ngân_hàng ngân_sách
    ngòi_nổ ngôn_ngữ ngăn_chặn ngăn_cản ngơ_ngác người_nhà người_ta người_thân người_yêu ngược_lại ngạc_nhiên
    ngẩn_ngơ ngổn_ngang ngờ_vực nhanh_chóng nhiệm_kỳ nhiệm_vụ nhu_cầu nhuận_đức nhà_cửa nhà_giam nhà_hàng nhà_nghỉ
    nhà_nước nhà_quê nhà_riêng nhà_rường nhà_trọ nhà_văn nhà_văn_hóa nhà_đèn nhà_đầu_tư nhân_chứng nhân_dân
    nhân_viên nhân_văn nhân_vật nhãn_hiệu nhũ_đá như_thế_nào như_thế_này như_vậy như_ý nhấn_mạnh nhất_quyết
    nhất_thiết nhất_định nhận_thức nhận_định nhập_cuộc nhập_khẩu nhập_ngũ nhật_ký nhậu_nhẹt nhắc_nhở nhắn_tin
    nhẹ_nhàng nhỏ_bé nói_chung nói_chuyện nói_dối nói_nhỏ nói_năng nói_riêng nói_thẳng nông_dân nông_nghiệp
    nông_sản nông_thôn núi_rừng năm_long năm_lặc năm_tháng năng_lực nước_da nước_mắm nước_mắt nước_mặn nước_ngoài
    nạn_nhân nảy_sinh nấu_nướng nắng_mưa nặc_danh nặng_nề nếu_như nối_liền nổi_bật nổi_tiếng nỗ_lực nội_bộ
    nội_dung nội_thành nội_địa nữ_sinh phan_thiết phan_văn_quán phi_nghĩa phiên_tòa phnom_penh phong_phú
    phong_trào phong_tục phá_bỏ phá_án phán_đoán pháp_luật pháp_lý phát_biểu phát_hiện phát_triển phát_xít
    phát_động phân_công phân_cấp phân_tích phê_duyệt phòng_chống phòng_thường_trực phòng_thủ phó_chủ_tịch phóng_sự
    phóng_viên phù_hợp phú_yên phương_pháp phương_thức phương_tiện phương_án phước_lộc phước_sơn phạm_ngọc_khang
    phạm_xuân_ái phải_chăng phản_công phản_ánh phản_đối phản_ứng phần_lớn phần_mềm phẫu_thuật phế_liệu phỏng_vấn
    phối_hợp phổ_biến phổ_thông phụ_nữ phụ_trách phục_vụ phức_tạp qua_loa qua_lại qua_đời quan_hệ quan_sát
    quan_trọng quan_tâm quan_điểm quanh_co quay_phim quen_biết quen_thuộc qui_hoạch qui_mô qui_nhơn qui_trình
    qui_định quy_cách quy_định quyết_toán quyết_tâm quyết_định quyền_lợi quá_khứ quá_sức quá_trình quá_trời
    quá_tải quá_đáng quân_y quân_đội quét_dọn quê_hương quê_quán quí_hiếm quý_châu quả_tang quả_thật quản_lý
    quảng_bình quảng_nam quấy_rối quần_chúng quần_áo quần_đùi quốc_gia quốc_lộ ra_hiệu ra_lệnh ra_mắt ra_mặt
    ra_sao ra_tay ra_viện ra_vào ra_đời raymonde_dien ráo_riết ríu_rít rò_rỉ rõ_ràng rùng_mình rùng_rùng rượu_cần
    rạch_giá rạch_gốc rạng_rỡ rất_đỗi rộn_ràng rộng_rãi rờn_rợn sa_ngã sai_phạm sau_cùng sau_này say_sưa sinh_hoạt
    sinh_học sinh_viên siêu_thị so_sánh suy_nghĩ suy_đoán sà_lan sài_gòn sàn_đấu sách_vở sáu_sao sân_bay sôi_nổi
    sông_cầu săn_lùng sĩ_quan sơ_kết sơn_tây sạch_sẽ sạt_lở sản_phẩm sản_xuất sắp_xếp sẵn_sàng số_liệu số_lượng
    số_phận sốt_ruột sở_tại sợ_hãi sụp_đổ sụt_giảm sứ_quán sức_khỏe sức_lao_động sức_mạnh sức_sống sử_dụng
    sửa_soạn sửng_sốt sự_cố sự_kiện sự_nghiệp sự_thật sự_việc tham_gia tham_khảo tham_mưu tham_nhũng tham_quan
    tham_vọng thanh_hóa thanh_nhàn thanh_niên thanh_toán thanh_tra thay_thế thay_vì thay_đổi theo_dõi theo_đuổi
    thi_công thi_hành thiết_bị thiết_kế thiếu_nữ thiếu_sót thiệt_hơn thiệt_mạng thoăn_thoắt thoạt_đầu thoải_mái
    thu_giữ thu_gom thu_hoạch thu_hút thu_hồi thu_nhập thung_vình thuyết_phục thuyền_trưởng thuận_lợi thuốc_lá
    thuốc_thử thành_bỉ thành_công thành_lập thành_niên thành_phố thành_quả thành_tích thành_viên thành_ủy
    thái_bình thái_lan thái_độ thám_tử tháng_tám tháo_dỡ tháo_gỡ thâm_niên thâm_tâm thân_phận thân_tình thân_yêu
    thân_ái thì_ra thì_thào thì_thầm thí_nghiệm thính_giác thói_quen thông_báo thông_cảm thông_minh thông_qua
    thông_số thông_thoáng thông_thường thông_tin thông_điệp thú_thật thú_vị thăng_bằng thư_ký thư_ký_riêng
    thư_sinh thư_điện_tử thương_binh thương_mại thương_thảo thương_yêu thước_đo thường_lệ thường_trú thường_trực
    thường_xuyên thạc_sĩ thải_ghép thảm_hại thảng_thốt thấp_thỏm thất_bại thất_lạc thất_vọng thầy_cô thầy_giáo
    thẩm_quyền thẩm_vấn thẩm_định thậm_chí thậm_tệ thập_tử_nhất_sinh thật_ra thật_sự thật_thà thẳng_thắn thế_chấp
    thế_giới thế_hệ thế_là thế_mà thế_nào thể_dục thể_hiện thỉnh_thoảng thị_trường thị_trấn thị_xã thỏa_thuận
    thống_nhất thời_gian thời_kỳ thời_điểm thở_dài thở_phào thợ_cả thợ_mộc thợ_săn thụ_án thủ_phạm thủ_tướng
    thủ_tục thủ_đoạn thủ_đô thủ_đức thủy_thủ thứ_trưởng thứ_tự thừa_kế thừa_nhận thực_hiện thực_phẩm thực_sự
    thực_tế thực_đơn tin_cậy tin_vui tinh_anh tinh_thần tinh_tế tinh_vi tiên_sơn tiêu_biểu tiêu_chuẩn tiêu_cực
    tiêu_dùng tiêu_thụ tiến_dũng tiến_hành tiến_độ tiếng_nói tiếp_cận tiếp_diễn tiếp_nhận tiếp_theo tiếp_thị
    tiếp_tục tiếp_viên tiết_lộ tiền_bạc tiểu_học to_lớn toàn_bộ toàn_cầu toàn_diện trai_gái trai_trẻ trang_trí
    trang_trại trang_trải tranh_luận tranh_thủ tri_thức triển_khai triển_lãm triệt_để trong_sáng trong_sạch
    trong_ấm_ngoài_êm trung_bình trung_cấp trung_học trung_hữu trung_quốc trung_thực trung_tâm trung_ương
    truy_quét truy_tố truyền_hình truyền_thống trà_vinh tràn_ngập trách_cứ trách_nhiệm trái_lại trái_tim
    trân_trọng trêu_chọc trình_bày trình_diện trình_độ trí_thức trò_chuyện trông_chờ trương_thị_ái_vy
    trương_xuân_đại trước_hết trước_kia trước_mắt trước_nay trước_nhất trước_sau trước_đây trường_học trường_hợp
    trường_sơn trưởng_thôn trả_lời trả_thù trải_qua trấn_an trầm_mình trần_minh_đức trần_nhất_thiện trằn_trọc
    trẻ_con trẻ_em trị_giá trọng_lượng trở_lại trở_nên trở_thành trở_về trợ_cấp trụ_sở trực_tiếp tuy_nhiên tuy_vậy
    tuyên_bố tuyên_truyền tuyệt_vọng tuyệt_vời tuyệt_đối tuấn_anh tuần_tra tuổi_thơ tuổi_thọ tuổi_trẻ tài_chính
    tài_liệu tài_nguyên tài_sản tài_trợ tài_xế tác_động tái_nghiện tám_hòa tám_nhiều tám_on tám_xáng tánh_linh
    tâm_lý tâm_sự tâm_trạng tân_bình tân_lộc tân_phước tân_thanh tân_xuân tên_tuổi tìm_hiểu tình_cảm tình_huống
    tình_hình tình_nguyện tình_nhân tình_thương tình_thế tình_trạng tình_yêu tích_cực tích_lũy tín_dụng tín_hiệu
    tính_chất tóm_lại tùy_thân túi_xách túng_quẫn tăng_cường tư_duy tư_thế tư_trang tư_tưởng tư_vấn tươi_cười
    tương_lai tương_tự tương_đương tường_trình tưởng_tượng tại_chức tại_sao tạm_bợ tạm_thời tấm_gương tấn_công
    tấp_nập tất_bật tất_cả tất_nhiên tận_cùng tận_hưởng tận_mắt tập_huấn tập_kết tập_thể tập_trung tập_đoàn
    tật_nguyền tỉ_lệ tỉ_thí tỉnh_táo tỏ_vẻ tố_cáo tốc_độ tối_đa tối_ưu tốt_nghiệp tồn_tại tổ_chức tổ_tiên
    tổng_bí_thư tổng_công_ty tổng_hội tổng_kết tổng_thể tổng_thống tội_nghiệp tội_phạm tới_nơi_tới_chốn tới_tấp
    tức_là từ_bỏ từ_chối từ_ngữ từ_thiện từ_từ từ_điển từ_điển_bách_khoa từng_trải tử_thần tử_tế tự_do tự_nguyện
    tự_nhiên tự_tin tự_vẫn ung_thư uy_tín uỷ_ban va_chạm va_đập vanh_vách ve_chai vi_phạm vi_tính việc_làm
    viện_kiểm_sát viện_phí việt_kiều việt_nam vui_mừng vui_vẻ vài_ba vàm_cái_su vâng_vâng_dạ_dạ vì_sao vì_vậy
    vòi_rồng vòng_vây vô_cùng vô_cảm vô_danh vô_số vô_tình vô_tư vô_tội võ_văn_sung võ_đức_hơn vùng_biên vùng_đất
    văn_bản văn_hóa văn_học văn_khoa văn_nghệ văn_phòng vĩnh_minh vũ_khí vũ_ngọc_bình vũng_tàu vương_tửu_quán
    vướng_mắc vấn_đề vất_vả vận_chuyển vận_tải vận_động vật_dụng vật_liệu vật_vạ vậy_là vậy_mà vậy_sao
    vị_thành_niên vị_trí vội_vàng vội_vã với_lại vợ_chồng vợ_con vụ_trưởng vụ_việc vụ_án vừa_khớp vừa_qua vừa_vặn
    vững_chắc xe_hơi xe_lửa xe_máy xe_tăng xe_tải xe_ôm xe_đò xe_đạp xem_xét xinh_xắn xung_phong xung_quanh
    xuân_hải xuất_hiện xuất_khẩu xuất_phát xuống_đường xác_minh xác_nhận xác_định xâm_nhập xây_dựng xã_giao xã_hội
    xét_nghiệm xét_xử xóa_sổ xóa_đói_giảm_nghèo xô_đẩy xôn_xao xúc_động xơ_gan xương_sống xấu_số xứng_đáng
    xứng_đôi_vừa_lứa xử_lý xử_phạt y_dược y_học y_tá y_tế yên_tâm yêu_cầu yết_kiêu yếu_tố ào_ạt ác_liệt ách_tắc
    ái_vy ám_chỉ ánh_sáng áo_phao áp_dụng áp_lực âm_mưu âm_thầm ân_cần êm_đẹp ít_nhiều ít_nhất ít_ra ông_bà
    ông_bầu ông_dầu ông_già ông_ta ú_ớ ý_kiến ý_muốn ý_nghĩa ý_tưởng ý_định ăn_hỏi ăn_uống đa_số đau_lòng đau_đớn
    đe_dọa đi_lại đi_nữa đi_tới_đi_lui đi_đứng điềm_nhiên điềm_tĩnh điều_khiển điều_kiện điều_tra điều_trị
    điểm_chỉ điện_thoại điện_thoại_di_động đoàn_kết đà_lạt đà_nẵng đài_bắc đài_loan đài_tệ đàm_thoại đàn_bà đàn_áp
    đàn_ông đàng_hoàng đám_cưới đáng_lẽ đánh_cuộc đánh_cá đánh_ghen đánh_giá đánh_đập đáp_ứng đâu_đó đây_đó
    đèn_pin đêm_tối đòi_hỏi đón_nhận đóng_góp đóng_kịch đô_thị đôi_khi đôi_mươi đăng_ký đơn_giản đơn_vị đơn_độc
    đường_bộ đường_dây đường_phố đường_ống được_chăng_hay_chớ đạ_tẻ đại_bác đại_diện đại_học đại_hội đại_phẫu
    đại_tướng đạo_đức đảm_bảo đảng_bộ đảng_viên đất_liền đất_nước đất_đai đất_đá đấu_sĩ đấu_thầu đấu_tranh đầu_mối
    đầu_nậu đầu_quân đầu_tiên đầu_tàu đầu_tư đầy_đủ đẩy_mạnh đặc_biệt đặc_sản đặng_văn_thanh đặt_hàng đẹp_mắt
    đến_nơi_đến_chốn đề_cập đề_nghị đề_tài đề_xuất đề_án đền_bù đều_đặn đều_đều để_dành để_ý địa_bàn địa_chỉ
    địa_ngục địa_phương địa_vị địa_điểm địa_đạo định_kiến định_kỳ đối_chất đối_diện đối_mặt đối_phương đối_thủ
    đối_tác đối_tượng đối_với đồ_nghề đồ_vật đồi_mồi đồng_bào đồng_chí đồng_hành đồng_hồ đồng_minh đồng_nai
    đồng_nghiệp đồng_quê đồng_thời đồng_tiền đồng_xoài đồng_ý đồng_đăng đồng_đội đổ_xô đổi_mới đổi_thay đổi_đời
    đỗ_quốc_việt độc_giả độc_kế độc_lập độc_thân đội_ngũ đội_tuyển động_tác động_viên động_vật đột_ngột đời_sống
    đời_thường đức_linh đứng_như_trời_trồng ưng_ý ưu_tiên ưu_ái ưu_đãi ước_muốn ước_mơ ảnh_hưởng ấn_tượng ầm_ào
    ốm_đau ống_bơ ồ_ạt ồn_ào ổn_định ở_vậy ủng_hộ ủy_ban`,
} satisfies Partial<Recipe>;
